declare module "*.css" {
  const text: string;
  export default text;
}

declare module "*.txt" {
  const text: string;
  export default text;
}

declare module "js-lzma" {
  function decompressFile(
    input: { readByte(): number },
    output: { writeByte(byte: number): unknown },
  ): boolean;
}
