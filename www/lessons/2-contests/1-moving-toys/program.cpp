#include <iostream>
#include <queue>
#include <vector>

int readBoard() {  // the top left square is bit 15
  int mask = 0;
  char square;
  for (int i = 0; i < 16 && std::cin >> square; i++)
    mask = mask << 1 | (square == '1');
  return mask;
}

int main() {
  int start = readBoard(), goal = readBoard();
  std::vector<int> moves(1 << 16, -1);  // -1: not seen
  std::queue<int> queue;
  moves[start] = 0;
  queue.push(start);
  while (!queue.empty() && queue.front() != goal) {
    int mask = queue.front();
    queue.pop();
    for (int i = 0; i < 16; i++) {
      if (!(mask >> i & 1)) continue;
      for (int j : {i + 4, i + 1, i - 1, i - 4}) {
        if (j < 0 || j >= 16 || (mask >> j & 1)) continue;
        if (i / 4 != j / 4 && i % 4 != j % 4) continue;  // wrapped
        int next = mask ^ (1 << i) ^ (1 << j);
        if (moves[next] >= 0) continue;
        moves[next] = moves[mask] + 1;
        queue.push(next);
      }
    }
  }
  std::cout << moves[goal] << '\n';
}
