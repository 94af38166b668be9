import { table } from "../../../../i18n/table";
import { MOST_HAND_IN_BYTES } from "../format/hand-in";
import type { FileFault } from "./files";
import { ZIP_LIMITS } from "./files";

const megabytes = (bytes: number): number => bytes / 1e6;

/** Why a file is not marked. */
export const fileWords = table<Record<FileFault, string>>({
  en: {
    damaged: "This hand-in is damaged or cut off.",
    later: "This hand-in was made by a later release of Fewest.",
    unreadable: "This could not be read. If it is a folder, choose the files in it, or zip it.",
    foreign: "This is not a hand-in from Fewest.",
    "too-large": `This is over ${megabytes(MOST_HAND_IN_BYTES)} MB, and so is no hand-in.`,
    "zip-damaged": "This zip is damaged or cut off.",
    "zip-too-large": `A zip may be at most ${megabytes(ZIP_LIMITS.bytes)} MB, and unpack into at most ${megabytes(ZIP_LIMITS.unpackedBytes)} MB.`,
    "zip-too-many": `A zip may hold at most ${ZIP_LIMITS.files} files.`,
    "zip-empty": "This zip is empty.",
  },
  zh: {
    damaged: "这份答卷已损坏或不完整。",
    later: "这份答卷由更新版本的 Fewest 生成。",
    unreadable: "无法读取。如果是文件夹，请选择其中的文件，或先压缩成 zip。",
    foreign: "这不是 Fewest 的答卷。",
    "too-large": `这个文件超过 ${megabytes(MOST_HAND_IN_BYTES)} MB，不可能是答卷。`,
    "zip-damaged": "这个 zip 已损坏或不完整。",
    "zip-too-large": `zip 不能超过 ${megabytes(ZIP_LIMITS.bytes)} MB，解压后不能超过 ${megabytes(ZIP_LIMITS.unpackedBytes)} MB。`,
    "zip-too-many": `一个 zip 最多包含 ${ZIP_LIMITS.files} 个文件。`,
    "zip-empty": "这个 zip 是空的。",
  },
});
