import { CalendarClock, ChartGantt, HardDrive, ListOrdered, MessagesSquare } from "lucide-preact";
import { CronView } from "../cron/view.tsx";
import { LanesView } from "../lanes/view.tsx";
import { QueueView } from "../queue/view.tsx";
import { SessionsView } from "../sessions/view.tsx";
import { StorageView } from "../storage/view.tsx";

export const VIEWS = [
  { id: "sessions", name: "Sessions", Icon: MessagesSquare, View: SessionsView },
  { id: "queue", name: "Queue", Icon: ListOrdered, View: QueueView },
  { id: "lanes", name: "Lanes", Icon: ChartGantt, View: LanesView },
  { id: "cron", name: "Cron", Icon: CalendarClock, View: CronView },
  { id: "storage", name: "Storage", Icon: HardDrive, View: StorageView },
] as const;
