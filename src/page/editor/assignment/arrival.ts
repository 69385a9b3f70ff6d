/** An assignment, or a class's work, that comes from outside. */
import { ASSIGNMENT_LIMITS, isAssignment, readAssignment } from "../../../debug/assignment/assignment.ts";
import { CLASS_LIMITS, isClass } from "../../../debug/marking/class.ts";
import { type Heap, unzipAll, withoutFolders } from "../../../launch/gather/heap.ts";
import { type Limits, Room, UNPACKED_LIMITS } from "../../../launch/gather/room.ts";
import type { Computer } from "../../platform/computer.ts";
import { apply } from "../../platform/projects/edits.ts";
import { Store } from "../../platform/store.ts";
import { shelving } from "./shelf.ts";

/** While an assignment is on show, how to mark a class by it. */
export const onShow: Store<{ markClass?(heap: Heap): void }> = new Store({});

function limits(): Limits {
  return onShow.state.markClass ? CLASS_LIMITS : ASSIGNMENT_LIMITS;
}

/** Room for an assignment or a class. Each is held to its own limits once it is known. */
export function roomForArrival(): Room {
  return new Room(limits());
}

/** The zip or the folder that holds everything. */
function nameOf(heap: Heap): string {
  const tops = new Set(Array.from(heap.keys(), (path) => path.split("/")[0]));
  const [top] = tops;
  return tops.size === 1 ? top.replace(/\.zip$/i, "") : "assignment";
}

/** Puts an assignment on the shelf, and shows it. Throws a `Refusal` that names what is wrong with it. */
export function openAssignment({ disk, router }: Computer, heap: Heap): void {
  const name = nameOf(heap);
  const { files } = readAssignment(heap);
  const { id, changes } = shelving(disk.state.files, name, files);
  apply(disk, changes);
  router.go({ view: "edit", assignment: id });
}

/**
 * Opens an assignment, or marks a class by the one on show. False if the files are neither. What is given to the
 * pane itself is always taken for one of them. Throws a `Refusal`.
 */
export function takeForAssignment(computer: Computer, given: Heap, isForPane = false): boolean {
  const heap = given.size === 1 ? unzipAll(given, isForPane ? limits() : UNPACKED_LIMITS, true) : given;
  const { markClass } = onShow.state;
  if (isAssignment(withoutFolders(heap)) || (isForPane && !markClass)) openAssignment(computer, withoutFolders(given));
  else if (markClass && (isForPane || isClass(heap))) markClass(heap);
  else return false;
  return true;
}
