// What the element's bundler makes of these imports: gzipped bytes in base64, and minified text.
declare module "packed-wasm" {
  const packed: string;
  export default packed;
}

declare module "*.css" {
  const text: string;
  export default text;
}
