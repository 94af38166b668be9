mod message;
mod puzzle;
