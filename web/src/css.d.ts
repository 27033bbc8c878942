/** The build resolves this import to the text of the minified style sheet. */
declare module "element.css" {
  const text: string;
  export default text;
}
