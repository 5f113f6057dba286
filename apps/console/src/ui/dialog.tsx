import type { ComponentChildren, VNode } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";

interface DialogProps {
  title: string;
  children: ComponentChildren;
  /** With one, the dialog asks a question. */
  confirm?: { label: string; run(): void };
  onClose(): void;
}

/** A modal dialog, open for as long as it is rendered. */
export function Dialog({ title, children, confirm, onClose }: DialogProps): VNode {
  const dialog = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  useLayoutEffect(() => dialog.current?.showModal(), []);
  const agree = (): void => {
    dialog.current?.close();
    confirm?.run();
  };
  return (
    <dialog ref={dialog} aria-labelledby={titleId} onClose={onClose}>
      <h2 id={titleId}>{title}</h2>
      {children}
      <div class="dialog-actions">
        <button type="button" class="button" onClick={() => dialog.current?.close()}>
          {confirm ? "Cancel" : "Close"}
        </button>
        {confirm && (
          <button type="button" class="button primary" onClick={agree}>
            {confirm.label}
          </button>
        )}
      </div>
    </dialog>
  );
}
