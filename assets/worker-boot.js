
// Follows wasm-bindgen's script in every worker. The start is synchronous, so that no message is missed.
onmessage = ({ data: [module, isOwner], ports }) => {
  wasm_bindgen.initSync({ module });
  wasm_bindgen.serve(isOwner, [...ports]);
};

// A trap inside a promise would go unseen, and the page would wait for ever.
onunhandledrejection = ({ reason }) => {
  throw reason;
};
