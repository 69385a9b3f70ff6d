import { bioskey, delay, fclose, fopen, fputs, nosound, printf, sound } from "turbo-vga";
import { serve } from "turbo-vga/worker";

function report(value) {
  const file = fopen("result.txt", "w");
  fputs(JSON.stringify(value), file);
  fclose(file);
}

serve({
  keys: {
    main() {
      const codes = [];
      printf("Ready");
      sound(440);
      for (let code = bioskey(0); code !== 0x011b; code = bioskey(0)) codes.push(code & 0xffff);
      nosound();
      report(codes);
    },
  },
  drift: {
    main() {
      delay(500);
      const start = performance.now();
      for (let ms = 0; ms < 30_000; ms++) delay(1);
      report(performance.now() - start);
    },
  },
});
