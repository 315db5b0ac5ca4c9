import { RuleBookDialog } from "../book/RuleBookDialog";
import { AdviserDialog } from "../counsel/Adviser";
import { Ending } from "../history/Ending";
import { TimelineDialog } from "../history/TimelineDialog";
import { TableDialog } from "../online/TableDialog";
import { ChronicleDialog } from "./ChronicleDialog";
import { MenuDialog } from "./MenuDialog";
import { LandDialog, RealmDialog } from "./RealmDialog";
import { useGame } from "./session";

export function Dialogs() {
  const { session, position } = useGame();
  const onClose = () => (session.dialog.value = undefined);
  switch (session.dialog.value) {
    case "realm":
      return <RealmDialog onClose={onClose} />;
    case "adviser":
      return position.prompt ? <AdviserDialog onClose={onClose} /> : null;
    case "table":
      return session.room ? <TableDialog room={session.room} onClose={onClose} /> : null;
    case "land":
      return <LandDialog onClose={onClose} />;
    case "chronicle":
      return <ChronicleDialog onClose={onClose} />;
    case "menu":
      return <MenuDialog onClose={onClose} />;
    case "rules":
      return <RuleBookDialog onClose={onClose} />;
    case "timeline":
      return <TimelineDialog position={position} onClose={onClose} />;
    case "ending":
      return (
        <Ending
          position={position}
          onLook={onClose}
          onTimeline={() => (session.dialog.value = "timeline")}
          onUndo={() => session.undo()}
        />
      );
    default:
      return null;
  }
}
