// A whole request without a table: the input, the sheets, and the world.
import { box, h } from "../dom.js";
import { control, group } from "../form.js";

/** @param {Rulebook} book @param {Action} action @param {Fields} request @returns {Control<Fields>} */
export function requestForm(book, action, request) {
  const actor = group(book.sheet, request.actor, book.context());
  const context = book.context(actor.read);
  const input = group(book.part("input", action), request.input, context);
  const others =
    action.roles.length > 0 ? control("Others", book.part("others", action), request.others, context) : undefined;
  const world = group(book.part("world"), request.world, context);
  return {
    element: box(
      "stack",
      input.element,
      h("h3", {}, "Who acts"),
      actor.element,
      others?.element,
      h("details", {}, h("summary", {}, "The world"), world.element),
    ),
    read: () => ({ input: input.read(), actor: actor.read(), others: others?.read(), world: world.read() }),
  };
}
