/* new.h: what happens when `new` finds no room. */
typedef void (*__new_handler)();

/* The handler is called until there is room, or until it takes itself away; then `new` gives 0. */
__new_handler set_new_handler(__new_handler handler) {
  __new_handler old = _new_handler;
  _new_handler = handler;
  return old;
}
