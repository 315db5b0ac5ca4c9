import { AdviserDialog } from "../features/advice/Adviser";
import { FieldDiagram } from "../features/battle/FieldDiagram";
import { ChronicleDialog } from "../features/campaign/ChronicleDialog";
import { MenuDialog } from "../features/campaign/MenuDialog";
import { LandDialog, RealmDialog } from "../features/campaign/RealmDialog";
import { ShareDialog } from "../features/challenge/ShareDialog";
import { Ending } from "../features/history/Ending";
import { TimelineDialog } from "../features/history/TimelineDialog";
import { TableDialog } from "../features/online/TableDialog";
import { RivalsDialog } from "../features/rivals/RivalsDialog";
import { RuleBookDialog } from "../features/rulebook/RuleBookDialog";
import { useGame } from "../model/session/context";

export function GameDialogs() {
  const { session, screen, position } = useGame();
  const onClose = () => (screen.dialog.value = undefined);
  const onReview = () => (screen.dialog.value = "review");
  switch (screen.dialog.value) {
    case "realm":
      return <RealmDialog onClose={onClose} />;
    case "adviser":
      return position.prompt ? <AdviserDialog onClose={onClose} /> : null;
    case "table":
      return session.connection ? <TableDialog connection={session.connection} onClose={onClose} /> : null;
    case "land":
      return <LandDialog onClose={onClose} />;
    case "rivals":
      return <RivalsDialog onClose={onClose} />;
    case "chronicle":
      return <ChronicleDialog onClose={onClose} />;
    case "menu":
      return <MenuDialog onClose={onClose} />;
    case "rules":
      return <RuleBookDialog onClose={onClose} />;
    case "timeline":
      return <TimelineDialog {...{ position, onReview, onClose }} />;
    case "review":
      return (
        <TimelineDialog
          {...{ position, onReview, onClose }}
          drawField={(mistake, names) => <FieldDiagram mistake={mistake} names={names} />}
        />
      );
    case "share":
      return <ShareDialog onClose={position.result ? () => (screen.dialog.value = "ending") : onClose} />;
    case "ending":
      return (
        <Ending
          position={position}
          onClose={onClose}
          onTimeline={() => (screen.dialog.value = "timeline")}
          onReview={onReview}
          onShare={() => (screen.dialog.value = "share")}
          onUndo={() => session.undo()}
        />
      );
    default:
      return null;
  }
}
