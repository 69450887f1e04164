SwaggerUIBundle({
  url: "/q/openapi",
  domNode: document.body.appendChild(document.createElement("main")),
  validatorUrl: null,
  defaultModelsExpandDepth: 0,
});
