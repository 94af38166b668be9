// A graph whose text holds every sign that LaTeX, DOT or XML acts on.

export const AWKWARD_TITLE = '50% \\input{x} $a_b^c$ & #1 ~ "q" <script>';
export const AWKWARD_NAMES = ["a_%\\{}", '$&#~^"', "<script>"];

const [first, second, third] = AWKWARD_NAMES.map((name) => JSON.stringify(name));

export const AWKWARD_GRAPH = `title: ${AWKWARD_TITLE}
edges:
S -> ${first} 1
S -> ${second} 4
${first} -- ${third} 1.5
${second} -> G 9
${third} -> G 3
start: S
goal: G
h: S=5, ${first}=4, ${second}=1, ${third}=3, G=0
`;
