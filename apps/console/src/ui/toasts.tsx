import { X } from "lucide-preact";
import { type ComponentChildren, createContext, type VNode } from "preact";
import { useCallback, useContext, useEffect, useState } from "preact/hooks";

const SHOWN_MS = 5000;

interface Toast {
  text: string;
  tone?: "bad";
}

const ToastContext = createContext<(toast: Toast) => void>(() => {});

export function useToast(): (toast: Toast) => void {
  return useContext(ToastContext);
}

/** Shows the latest toast. A failure stays until it is dismissed. */
export function Toasts({ children }: { children: ComponentChildren }): VNode {
  const [toast, setToast] = useState<Toast | undefined>(undefined);
  const dismiss = useCallback(() => setToast(undefined), []);
  useEffect(() => {
    const timer = toast && !toast.tone ? setTimeout(dismiss, SHOWN_MS) : undefined;
    return () => clearTimeout(timer);
  }, [toast, dismiss]);
  return (
    <ToastContext.Provider value={setToast}>
      {children}
      <div class="toasts" role="status">
        {toast && (
          <div class="toast" data-tone={toast.tone}>
            <span>{toast.text}</span>
            <button type="button" class="button quiet icon" aria-label="Dismiss" onClick={dismiss}>
              <X />
            </button>
          </div>
        )}
      </div>
    </ToastContext.Provider>
  );
}
