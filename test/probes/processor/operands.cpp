// The ways to write an operand, the string instructions, the stack, calls, and what C and assembly share.
#include <stdio.h>
#include <dos.h>
#include <string.h>
#define SIX 6
enum { SEVEN = 7 };
struct point { int across; char tag; int down; } spot = {1, 'p', 2};
int table[4] = {3, 1, 4, 1};
char text[20] = "hello, world", copy[20], digits[] = "0123456789ABCDEF";
long wide = 0x12345678L;
void interrupt (*old)(...);
int hits;

int twice(int n) { asm { mov ax, n; shl ax, 1 } }
long product(int a, int b) {
  asm mov ax, a
  asm imul word ptr b
}
int second(int, int) { asm mov ax, [bp + 6]; return _AX; }
int less(int a, int b) { return a - b; }
void spoil() { asm { mov si, 1; mov di, 2; } }
void interrupt handler(...) { hits++; asm { pushf; call dword ptr old; } }

void numbers() {
  unsigned r[8];
  asm {
    mov word ptr r, 10h
    mov word ptr r[2], 0x1F
    mov word ptr [r + 4], 101b
    MOV Word Ptr r + 6, 17
    mov word ptr r[8], 'AB'
    mov word ptr r[10], SIX * 2 + SEVEN
    mov word ptr r[12], -(1 shl 4) / 2
    mov word ptr r[14], 010
  }
  for (int i = 0; i < 8; i++) printf("%x ", r[i]);
  puts("");
}

void places() {
  int a, b, e, d, offset_of;
  char letter;
  struct point *p = &spot;
  asm { mov ax, word ptr spot.down; mov a, ax; mov bx, p; mov al, byte ptr [bx].tag; mov letter, al; }
  asm { mov si, 4; mov ax, word ptr table[si]; mov b, ax; mov bx, offset table; mov ax, 2[bx][si]; mov e, ax; }
  asm { mov ax, word ptr wide + 2; mov d, ax; inc word ptr spot.across; add byte ptr wide, 0x88; adc byte ptr wide[1], 0; }
  asm { lea ax, table[si]; sub ax, offset table; mov offset_of, ax; xchg ax, word ptr table; }
  printf("%d %c %d %d %x %d %lx %d %d\n", a, letter, b, e, d, spot.across, wide, offset_of, table[0]);
  asm { mov bx, offset digits; mov al, 11; xlat; mov letter, al; }
  printf("%c\n", letter);
}

void strings() {
  char far *source = text;
  char far *target = copy;
  int length, rest, at;
  asm { push ds; les di, target; lds si, source; mov cx, 7; cld; rep movsw; pop ds; }
  asm { les di, target; xor al, al; mov cx, -1; repne scasb; not cx; dec cx; mov length, cx; }
  printf("%s %d\n", copy, length);
  copy[4] = 'O';
  asm { mov si, offset text; les di, target; mov cx, 12; repe cmpsb; mov rest, cx; sub si, offset text; mov at, si; }
  printf("%d %d\n", rest, at);
  asm { les di, target; mov si, di; inc di; mov cx, 3; rep movsb; mov ax, 'xy'; mov cx, 2; rep stosw; }
  puts(copy);
  asm { std; lea si, text + 4; les di, target; add di, 11; mov cx, 5; }
again:
  asm { lodsb; sub al, 32; stosb; loop again; cld; }
  puts(copy);
  asm { mov ax, 0b800h; mov es, ax; mov di, 3998; mov word ptr es:[di], 741h; mov al, es:[di]; cbw; mov at, ax; }
  printf("%c\n", at);
}

void loops() {
  int count = 0, left;
  asm mov cx, 9
top:
  asm { inc count; cmp count, 4; loopne top; mov left, cx; xor cx, cx; jcxz out; }
  count = -1;
out:
  for (int i = 0; i < 3; i++) {
    asm { cmp i, 1; je short skip; }
    count += 10;
  skip:;
  }
  if (count) asm inc count
  else asm dec count
  printf("%d %d\n", count, left);
}

void calls() {
  int result, kept, moved;
  int (*through)(int, int) = less;
  asm { mov moved, sp; mov ax, 3; push ax; mov ax, 10; push ax; call through; add sp, 4; mov result, ax; sub moved, sp; }
  asm mov si, 77
  spoil();
  asm mov kept, si
  printf("%d %d %d %d %ld %d\n", result, moved, kept, twice(21), product(-300, 300), second(8, 9));
  _AX = 0x1234;
  asm xchg al, ah
  result = _AX;
  old = getvect(0x11);
  setvect(0x11, handler);
  asm { mov moved, sp; int 11h; int 11h; sub moved, sp; }
  setvect(0x11, old);
  printf("%x %d %d\n", result, hits, moved);
}

int main() { numbers(); places(); strings(); loops(); calls(); return 0; }
