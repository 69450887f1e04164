// Shows the link that holds a key, at an address that its player can reach, and as a QR code.
import { Api } from "../api.js";
import { box, fill, h, hint, labelled, select } from "../dom.js";
import { dialog, toast } from "../feedback.js";

/** A scanner needs so many light squares around the code. */
const MARGIN = 4;

/** @param {string[]} rows */
function qrCode(rows) {
  const size = rows.length + 2 * MARGIN;
  const canvas = h("canvas", {
    class: "qr",
    width: size,
    height: size,
    role: "img",
    "aria-label": "The link as a QR code",
  });
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  pen.fillStyle = "#fff";
  pen.fillRect(0, 0, size, size);
  pen.fillStyle = "#000";
  rows.forEach((row, y) =>
    [...row].forEach((square, x) => square === "1" && pen.fillRect(x + MARGIN, y + MARGIN, 1, 1)),
  );
  return canvas;
}

/** Over plain HTTP a browser has no clipboard object. @param {HTMLInputElement} field */
async function copy(field) {
  field.select();
  if (navigator.clipboard) await navigator.clipboard.writeText(field.value);
  else if (!document.execCommand("copy"))
    throw new Error("This browser does not let the page copy. The link is selected: copy it by hand.");
  toast("The link is copied.");
}

/** The key follows the #, which a browser never sends. @param {string} title @param {string} table @param {string} key */
export async function showLink(title, table, key) {
  const page = new URL(".", location.href).href;
  // The key is not shown again, so a failure here must not lose it.
  /** @type {Invitations} */
  const { invitations, advice = "" } = await new Api(`api/tables/${table}`, key)
    .send("POST", "/invitations", { page })
    .catch((error) => ({ invitations: [], advice: error.message }));
  const field = h("input", {
    type: "text",
    readonly: true,
    value: `${page}#/join/${table}/${key}`,
    focus: () => field.select(),
  });
  const code = box("");
  const show = (/** @type {string} */ index) => {
    const { link, qr } = invitations[Number(index)];
    field.value = link;
    fill(code, qrCode(qr));
  };
  const addresses = select(
    invitations.map(({ link }, i) => [String(i), new URL(link).host]),
    "0",
    show,
  );
  if (invitations.length > 0) show("0");
  void dialog(
    title,
    [
      hint("Whoever has this link holds the key. Show or send it to one person."),
      h("p", { class: invitations.length > 0 ? "soft" : "problem" }, advice),
      invitations.length > 1 && labelled("This computer's address", addresses),
      code,
      labelled("Link", field),
    ],
    ["Copy", () => copy(field)],
  );
}
