/** Makes the binary project file of Turbo C++ and Borland C++. */
const word = (number) => Buffer.from([number & 0xff, number >> 8]);
const record = (type, data) => Buffer.concat([word(type), word(data.length), data]);

function member(path, flags) {
  const bytes = Buffer.alloc(108);
  bytes.writeUInt16LE(flags);
  bytes.write(path, 20, "latin1");
  return bytes;
}

export const MODEL = 0xfc;
export const INCLUDE_PATH = 0x12e;

/** A member is a path, or a path and its flags. `options` has numbers and strings by their ids. */
export function prjOf(members, options = {}) {
  const values = Object.entries(options).map(([id, value]) =>
    record(Number(id), typeof value === "string" ? Buffer.from(`${value}\0rubbish`) : word(value)),
  );
  const items = members.map((each) => (typeof each === "string" ? member(each, 0) : member(...each)));
  return Buffer.concat([
    Buffer.from("Turbo C Project File \x1a".padEnd(32, "\0")),
    record(0x32, Buffer.concat(values)),
    // The end mark holds whatever was in memory.
    record(0x35, Buffer.concat([...items, member("RUBBISH.C", 0x8000)])),
    record(0xffff, Buffer.alloc(0)),
  ]);
}
