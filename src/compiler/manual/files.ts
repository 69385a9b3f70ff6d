/** `stdio.h`, `io.h` and `dir.h`: formats, files and folders. */
import { constants, type Topic } from "./topic.ts";

const SEEK_FROM = constants("SEEK_SET SEEK_CUR SEEK_END");

export const FILES: readonly Topic[] = [
  {
    functions: {
      printf: [
        "Writes by a format: `%d` int, `%ld` long, `%f` float or double, `%c` character, `%s` string.",
        "按格式输出：`%d` 整数，`%ld` 长整数，`%f` 实数，`%c` 字符，`%s` 字符串。",
      ],
      fprintf: ["As `printf`, to a file.", "同 `printf`，输出到文件。"],
      sprintf: [
        "As `printf`, into a string, which must be large enough.",
        "同 `printf`，输出到字符串，其空间必须足够大。",
      ],
      scanf: [
        "Reads by a format, and gives how many values it read. Pass addresses: `&n`. A double takes `%lf`.",
        "按格式输入，返回读到的值的个数。参数要写地址：`&n`。double 用 `%lf`。",
      ],
      fscanf: ["As `scanf`, from a file.", "同 `scanf`，从文件输入。"],
      sscanf: ["As `scanf`, from a string.", "同 `scanf`，从字符串输入。"],
      getchar: ["Reads a character, once Enter has been pressed.", "读一个字符，须按回车后才返回。"],
      putchar: ["Writes a character.", "输出一个字符。"],
      gets: [
        "Reads a line, without its end. It does not know the array's size.",
        "读入一行，不含换行符。它不检查数组的大小。",
      ],
      puts: ["Writes a string, and ends the line.", "输出字符串并换行。"],
      fgetc: [
        "Reads a character from a file, or gives `EOF`. Keep the result in an int.",
        "从文件读一个字符，结束时返回 `EOF`。结果应存入 int。",
      ],
      getc: ["As `fgetc`.", "同 `fgetc`。"],
      ungetc: ["Puts one character back, for the next read.", "退回一个字符，供下次读取。"],
      fputc: ["Writes a character to a file.", "向文件写一个字符。"],
      putc: ["As `fputc`.", "同 `fputc`。"],
      fgets: [
        "Reads a line of at most `n` − 1 characters, with its end. Gives `NULL` at the end of the file.",
        "读入一行（至多 `n` − 1 个字符，含换行符），文件结束时返回 `NULL`。",
      ],
      fputs: ["Writes a string to a file, and adds nothing.", "向文件写字符串，不添加换行符。"],
      getw: ["Reads an int as two bytes.", "以两个字节读入一个整数。"],
      putw: ["Writes an int as two bytes.", "以两个字节写出一个整数。"],
      fread: [
        "Reads `n` items of `size` bytes, and gives how many it got.",
        "读入 `n` 项、每项 `size` 字节的数据，返回实际读到的项数。",
      ],
      fwrite: [
        "Writes `n` items of `size` bytes, and gives how many it wrote.",
        "写出 `n` 项、每项 `size` 字节的数据，返回实际写出的项数。",
      ],
      fopen: [
        'Opens a file, or gives `NULL`. The mode is `"r"`, `"w"` or `"a"`; add `+` to both read and write, and `b` for structs.',
        '打开文件，失败时返回 `NULL`。方式为 `"r"`、`"w"` 或 `"a"`；加 `+` 可读可写，读写结构体时加 `b`。',
      ],
      freopen: ["Opens a file in the place of a stream that is open.", "打开文件，取代一个已打开的流。"],
      fclose: ["Writes what is waiting, and closes the file.", "写出缓冲区中的内容并关闭文件。"],
      fcloseall: ["Closes every file that the program opened.", "关闭程序打开的所有文件。"],
      fflush: [
        "Writes what is waiting. On `stdin`, it drops the rest of the typed line.",
        "写出缓冲区中的内容。用于 `stdin` 时，丢弃本行剩余的输入。",
      ],
      flushall: ["`fflush` on every stream.", "对所有的流执行 `fflush`。"],
      feof: ["Whether a read has already met the end of the file.", "是否已有读操作遇到了文件末尾。"],
      ferror: ["Whether a read or a write has failed.", "是否有读写操作失败。"],
      clearerr: ["Forgets the end of the file, and any failure.", "清除文件结束标志和错误标志。"],
      ftell: ["The position in a file, in bytes.", "文件中的当前位置（字节）。"],
      fseek: [
        "Moves to a byte, counted from the start, the position or the end. Gives 0 if it could.",
        "移到某个字节处，可从开头、当前位置或末尾算起。成功时返回 0。",
      ],
      rewind: ["Moves to the start of a file.", "移到文件开头。"],
      perror: ["Writes a string, and why the last call failed.", "输出一个字符串以及上一次调用失败的原因。"],
      remove: ["Deletes a file. Gives 0 if it could.", "删除文件，成功时返回 0。"],
      unlink: ["As `remove`.", "同 `remove`。"],
      rename: [
        "Renames a file, unless the new name is taken. Gives 0 if it could.",
        "给文件改名，新名已存在时失败。成功时返回 0。",
      ],
    },
    fits: { whence: SEEK_FROM },
  },
  {
    functions: {
      open: [
        "Opens a file, and gives its handle, or −1. Join the flags with a vertical bar.",
        "打开文件，返回句柄，失败时返回 −1。各标志用按位或连接。",
      ],
      creat: ["Makes an empty file, and gives its handle, or −1.", "创建空文件，返回句柄，失败时返回 −1。"],
      close: ["Closes a handle.", "关闭句柄。"],
      read: ["Reads up to `len` bytes, and gives how many it got.", "读入至多 `len` 个字节，返回实际读到的字节数。"],
      write: ["Writes `len` bytes, and gives how many it wrote.", "写出 `len` 个字节，返回实际写出的字节数。"],
      lseek: ["Moves to a byte, and gives the new position.", "移到某个字节处，返回新的位置。"],
      tell: ["The position in a file, in bytes.", "文件中的当前位置（字节）。"],
      filelength: ["A file's size in bytes.", "文件的长度（字节）。"],
      eof: ["Whether the position is at the end of the file.", "当前位置是否在文件末尾。"],
      access: ["Gives 0 if the file exists.", "文件存在时返回 0。"],
    },
    fits: { fromwhere: SEEK_FROM, access: constants("O_RDONLY O_WRONLY O_RDWR O_CREAT O_TRUNC O_APPEND O_BINARY") },
  },
  {
    functions: {
      findfirst: [
        'Finds the first file that matches a pattern such as `"*.TXT"`. Gives 0 if there is one.',
        '查找第一个符合模式（如 `"*.TXT"`）的文件，找到时返回 0。',
      ],
      findnext: ["Finds the next such file. Gives 0 if there is one.", "查找下一个这样的文件，找到时返回 0。"],
      mkdir: ["Makes a folder. Gives 0 if it could.", "创建目录，成功时返回 0。"],
      rmdir: ["Removes an empty folder. Gives 0 if it could.", "删除空目录，成功时返回 0。"],
      chdir: ["Changes the current folder. Gives 0 if it could.", "改变当前目录，成功时返回 0。"],
      getcwd: ["The current folder's path.", "当前目录的路径。"],
      fnsplit: ["Takes a path apart.", "把路径拆分成各个部分。"],
      fnmerge: ["Puts a path together.", "把各个部分合成路径。"],
    },
  },
];
