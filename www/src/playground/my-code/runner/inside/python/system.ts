// What a Python process finds around it: its descriptors, devices and folders, in Emscripten's file system.
import type { CrashCause } from "../../protocol.ts";
import { Streams } from "../streams.ts";

interface OpenFile {
  seekable: boolean;
  node: { mode: number };
  stream_ops: Record<string, (...values: unknown[]) => unknown>;
}

export interface FileSystem {
  filesystems: { MEMFS: unknown };
  streams: (OpenFile | null)[];
  open(path: string, flags: number | string, mode?: number): OpenFile;
  close(file: OpenFile): void;
  isFile(mode: number): boolean;
  isDir(mode: number): boolean;
  lstat(path: string): { mode: number };
  writeFile(path: string, bytes: Uint8Array): void;
  rmdir(path: string): void;
  unlink(path: string): void;
  symlink(target: string, path: string): void;
  chmod(path: string, mode: number): void;
  chdir(path: string): void;
  readdir(path: string): string[];
  mount(type: unknown, options: object, path: string): void;
  makedev(major: number, minor: number): number;
  mkdev(path: string, device: number): void;
  registerDevice(
    device: number,
    operations: {
      open(file: OpenFile): void;
      write(file: OpenFile, heap: Int8Array, offset: number, length: number): number;
    },
  ): void;
}

/** What the harness writes to /dev/report. */
type Report =
  { cause: CrashCause } | { missing: string; line: number | null } | { imported: string } | { stoppedAt: string };

const HOME = "/home";
const INPUT = "/tmp/.input";
/** These are emptied for each run, and nothing else can be written to. */
const WRITABLE_FOLDERS = [HOME, "/tmp"];
const READ_ONLY = 0o555;
const WRITABLE = 0o777;
const DEVICE_MAJOR = 80;
const ENOENT = 44;
const WRITE_FLAGS = 0o3;
const O_DIRECTORY = 0o200000;

const encoder = new TextEncoder();

export class System {
  readonly #fs: FileSystem;
  readonly #open: FileSystem["open"];
  #streams = new Streams("");
  #imported: string[] = [];
  /** What has really reached descriptor 1. */
  #flushed = "";
  /** How much of what is in Python's buffer has been shown ahead of its flush. */
  #shownAhead = 0;
  #decoders = new Map<string, TextDecoder>();
  #devices = 0;

  constructor(fs: FileSystem) {
    this.#fs = fs;
    this.#open = fs.open.bind(fs);
    for (const name of ["stdin", "stdout", "stderr"]) fs.unlink(`/dev/${name}`);
    fs.symlink(INPUT, "/dev/stdin");
    this.#addDevice("stdout", (text) => this.#flush(text));
    this.#addDevice("stderr", (text) => this.#streams.warn(text));
    this.#addDevice("buffered", (text) => this.#showAhead(text));
    this.#addDevice("record", (text) => this.#streams.note(text));
    this.#addDevice("report", (text) => this.#note(JSON.parse(text)));
    for (const folder of WRITABLE_FOLDERS) fs.mount(fs.filesystems.MEMFS, {}, folder);
    for (const path of ["/", "/dev", "/dev/shm", "/lib"]) fs.chmod(path, READ_ONLY);
    for (const name of fs.readdir("/lib")) fs.chmod(`/lib/${name}`, READ_ONLY);
    fs.open = (path, flags, mode) =>
      typeof flags === "number" ? this.#openForProgram(path, flags, mode) : this.#open(path, flags, mode);
  }

  get isOverTime(): boolean {
    return this.#streams.isOverTime;
  }

  begin(streams: Streams, source: string): void {
    const fs = this.#fs;
    for (const file of fs.streams) if (file) fs.close(file);
    // The folder that a run has ended in could not be removed.
    fs.chdir("/");
    for (const folder of WRITABLE_FOLDERS) this.#empty(folder);
    fs.chdir(HOME);
    fs.writeFile("main.py", encoder.encode(source));
    fs.writeFile(INPUT, encoder.encode(streams.input));
    this.#watchReads(this.#open(INPUT, "r"));
    // The last two are descriptors 3 and 4, which are the harness's.
    for (const name of ["stdout", "stderr", "buffered", "report"]) this.#open(`/dev/${name}`, "a");
    this.#streams = streams;
    this.#imported = [];
    this.#flushed = "";
    this.#shownAhead = 0;
    this.#decoders.clear();
  }

  /** Returns the modules that the run imported. As on a judge, what it never flushed is lost. */
  end(): string[] {
    const wasStopped = this.#streams.hasFlooded || this.isOverTime;
    if (!wasStopped) this.#streams.output = this.#flushed;
    return this.#imported;
  }

  /** This is several times quicker than mounting it anew. */
  #empty(folder: string): void {
    const fs = this.#fs;
    fs.chmod(folder, WRITABLE);
    for (const name of fs.readdir(folder)) {
      if (name === "." || name === "..") continue;
      const path = `${folder}/${name}`;
      if (fs.isDir(fs.lstat(path).mode)) {
        this.#empty(path);
        fs.rmdir(path);
      } else {
        fs.unlink(path);
      }
    }
  }

  #addDevice(name: string, receive: (text: string) => void): void {
    const device = this.#fs.makedev(DEVICE_MAJOR, this.#devices++);
    this.#fs.registerDevice(device, {
      open(file) {
        file.seekable = false;
      },
      write: (_, heap, offset, length) => {
        const decoder = this.#decoders.get(name) ?? new TextDecoder();
        this.#decoders.set(name, decoder);
        receive(decoder.decode(heap.subarray(offset, offset + length), { stream: true }));
        return length;
      },
    });
    this.#fs.mkdev(`/dev/${name}`, device);
  }

  /** A program that hangs never flushes, and its prints are wanted most then. */
  #showAhead(text: string): void {
    this.#shownAhead += text.length;
    this.#streams.print(text);
  }

  #flush(text: string): void {
    this.#flushed += text;
    const unseen = text.slice(this.#shownAhead);
    this.#shownAhead -= text.length - unseen.length;
    if (unseen) this.#streams.print(unseen);
  }

  #note(report: Report): void {
    if ("cause" in report) this.#streams.fail(report.cause);
    else if ("stoppedAt" in report) this.#streams.timeOut(report.stoppedAt);
    else if ("imported" in report) this.#imported.push(report.imported);
    else this.#streams.pageLimit ??= { kind: "missing", name: report.missing, line: report.line };
  }

  #openForProgram(path: string, flags: number, mode?: number): OpenFile {
    try {
      const file = this.#open(path, flags, mode);
      if (flags & WRITE_FLAGS && this.#fs.isFile(file.node.mode)) this.#streams.wroteFile = true;
      return path === "/dev/stdin" ? this.#watchReads(file) : file;
    } catch (error) {
      const isMissing = (error as { errno?: number }).errno === ENOENT;
      if (!isMissing || flags & (WRITE_FLAGS | O_DIRECTORY)) throw error;
      this.#streams.openedFile = true;
      return this.#watchReads(this.#open(INPUT, flags));
    }
  }

  #watchReads(file: OpenFile): OpenFile {
    const operations = file.stream_ops;
    file.stream_ops = { ...operations };
    for (const name of ["read", "mmap"]) {
      file.stream_ops[name] = (...values) => {
        this.#streams.readInput = true;
        return operations[name]?.(...values);
      };
    }
    return file;
  }
}
