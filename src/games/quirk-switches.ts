/** The switches of one program's quirks: the faults that its original had. As written, all are on; mended, none. */
export interface QuirkSwitches<Name extends string> {
  names: readonly Name[];
  quirk(name: Name): boolean;
  isMended(): boolean;
  setQuirks(names: ReadonlySet<string>): void;
}

export function quirkSwitches<const Name extends string>(names: readonly Name[]): QuirkSwitches<Name> {
  let switchedOn: ReadonlySet<string> = new Set();
  return {
    names,
    quirk: (name): boolean => switchedOn.has(name),
    isMended: (): boolean => !names.some((name) => switchedOn.has(name)),
    setQuirks: (on): void => {
      switchedOn = on;
    },
  };
}
