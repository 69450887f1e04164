// A whole request without a table: the input, the sheets, and the world.
import { box, h } from "./dom.js";
import { control, group } from "./form.js";

/** @param {Rulebook} book @param {Action} action @param {Fields} request */
export function requestForm(book, action, request, withOptions = true) {
  const actor = group(book.sheet, request.actor, book.context());
  const context = book.context(actor.read);
  const input = group(book.part("input", action), request.input, context);
  const others =
    action.roles.length > 0 ? control("Others", book.part("others", action), request.others, context) : undefined;
  const [world, options] = ["world", "options"].map((part) => group(book.part(part), request[part], context));
  return {
    input: input.element,
    sheets: box(
      "stack",
      h("h2", {}, "Who acts"),
      actor.element,
      others?.element,
      h("details", {}, h("summary", {}, "The world"), world.element),
      withOptions && h("details", {}, h("summary", {}, "Options"), options.element),
    ),
    read: () => ({
      input: input.read(),
      actor: actor.read(),
      others: others?.read(),
      world: world.read(),
      options: withOptions ? options.read() : undefined,
    }),
  };
}
