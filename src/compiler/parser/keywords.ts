/** The reserved words of the two languages. */
export function words(list: string): ReadonlySet<string> {
  return new Set(list.trim().split(/\s+/));
}

export const STORAGE_CLASSES = words("typedef extern static auto register");
export const BASIC_TYPES = words("void char short int long float double signed unsigned");
/** What Borland lets stand before a star or a name. */
export const MODIFIERS = words(`near far huge cdecl pascal interrupt _cs _ds _es _ss
  _near _far _huge _cdecl _pascal _interrupt _fastcall _loadds _saveregs _export
  __near __far __huge __cdecl __pascal __interrupt __fastcall __loadds __saveregs __export __cs __ds __es __ss`);
export const QUALIFIERS = words("const volatile");
export const FUNCTION_SPECIFIERS = words("inline virtual friend");
export const ACCESS_WORDS = words("public protected private");
export const CLASS_WORDS = words("struct union class");

export const C_KEYWORDS: ReadonlySet<string> = new Set([
  ...STORAGE_CLASSES,
  ...BASIC_TYPES,
  ...MODIFIERS,
  ...QUALIFIERS,
  ...words("struct union enum sizeof if else while do for switch case default break continue return goto"),
]);

export const CPP_KEYWORDS: ReadonlySet<string> = new Set([
  ...C_KEYWORDS,
  ...FUNCTION_SPECIFIERS,
  ...ACCESS_WORDS,
  ...words("class template operator new delete this"),
]);
