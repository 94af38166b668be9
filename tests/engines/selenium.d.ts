// Node imports these two folders by their index files, but their published types are filed under the folders' names.

declare module "selenium-webdriver/http/index.js" {
  export * from "selenium-webdriver/http";
}

declare module "selenium-webdriver/remote/index.js" {
  export * from "selenium-webdriver/remote";
}
