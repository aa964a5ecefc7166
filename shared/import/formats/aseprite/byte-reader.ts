import { UserError } from '../../../base/errors.ts';

export function damaged(file: string, cause: string): UserError {
  return new UserError(`${file} is damaged (${cause}); save it again from Aseprite, or restore an earlier copy.`);
}

const utf8 = new TextDecoder();

/** Reads little-endian fields in order from one section of a file. Reading past its end throws a `UserError`. */
export class ByteReader {
  private readonly view: DataView;
  private at = 0;

  constructor(
    private readonly source: Uint8Array,
    readonly file: string,
    /** What the bytes are, for messages: "frame 3". */
    readonly section: string,
  ) {
    this.view = new DataView(source.buffer, source.byteOffset, source.length);
  }

  get remaining(): number {
    return this.source.length - this.at;
  }

  u8(): number {
    return this.view.getUint8(this.skip(1));
  }

  u16(): number {
    return this.view.getUint16(this.skip(2), true);
  }

  i16(): number {
    return this.view.getInt16(this.skip(2), true);
  }

  u32(): number {
    return this.view.getUint32(this.skip(4), true);
  }

  i32(): number {
    return this.view.getInt32(this.skip(4), true);
  }

  text(): string {
    return utf8.decode(this.bytes(this.u16()));
  }

  /** A view, not a copy. */
  bytes(count: number): Uint8Array {
    return this.source.subarray(this.skip(count), this.at);
  }

  /** Returns where the skipped bytes begin. */
  skip(count: number): number {
    if (count < 0 || count > this.remaining) throw damaged(this.file, `a length in ${this.section} is out of range`);
    this.at += count;
    return this.at - count;
  }
}
