package liege.editor.exchange;

import static liege.editor.widget.EditorWords.say;

import java.awt.Dialog;
import java.awt.event.WindowAdapter;
import java.awt.event.WindowEvent;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import javax.swing.Timer;
import liege.editor.session.EditorSession;
import liege.model.Module;
import liege.sheet.SheetTarget;
import liege.ui.LatestAnswer;
import liege.yaml.ModuleFiles;

/** Watches the spreadsheets that rosters and decks follow, and offers what a save in one of them changes. */
final class LinkedSheets {
    private static final int EVERY_MILLIS = 700;

    private record Offer(SheetLink link, PlannedImport plan, long revision) {}

    private final EditorSession session;
    private final LatestAnswer<Optional<Offer>> looks = new LatestAnswer<>(this::offer, this::fail);

    /** What each file was like at the last look. Only the look's thread uses it. */
    private final Map<SheetTarget, String> stamps = new HashMap<>();

    private boolean looking;

    private LinkedSheets(EditorSession session) {
        this.session = session;
    }

    /** Goes on until the window closes. */
    static void watch(EditorSession session) {
        LinkedSheets sheets = new LinkedSheets(session);
        Timer timer = new Timer(EVERY_MILLIS, event -> sheets.look());
        session.window().addWindowListener(new WindowAdapter() {
            @Override
            public void windowClosed(WindowEvent event) {
                timer.stop();
            }
        });
        timer.start();
    }

    private void look() {
        boolean asking = Stream.of(session.window().getOwnedWindows())
                .anyMatch(owned -> owned instanceof Dialog dialog && dialog.isModal() && dialog.isVisible());
        if (!looking
                && !asking
                && session.window().isShowing()
                && !session.document().draft().isPacked()) {
            looking = true;
            ModuleFiles files = session.document().draft().files();
            long revision = session.document().revision();
            Module module = session.module();
            looks.ask(() -> changed(files, module, revision));
        }
    }

    /** A file is read once it has been the same at two looks, since a spreadsheet saves in several steps. */
    private Optional<Offer> changed(ModuleFiles files, Module module, long revision) throws IOException {
        for (SheetLink link : SheetLink.all(files)) {
            Path file = Path.of(link.file());
            String now = SheetLink.stamp(file);
            boolean settled = now.equals(stamps.put(link.target(), now));
            if (settled
                    && !now.isEmpty()
                    && !now.equals(link.stamp())
                    && link.contents().holders(module).contains(link.id())) {
                SheetLink.set(files, link.target(), link.seen(now));
                SheetSource source = SheetSource.read(
                        file, link.encoding().isEmpty() ? null : Charset.forName(link.encoding()), link.tab(), files);
                return Optional.of(new Offer(
                        link,
                        PlannedImport.of(source, link.target(), SheetDialog.chosen(source, link), true),
                        revision));
            }
        }
        return Optional.empty();
    }

    private void offer(Optional<Offer> found) {
        found.ifPresent(offer -> {
            PlannedImport plan = offer.plan();
            if (session.document().revision() != offer.revision()) {
                SheetLink.set(plan.source().files(), plan.target(), offer.link());
            } else if (plan.texts().isEmpty() && plan.result().faults().isEmpty()) {
                session.tell(
                        say("{0} was saved, and changes nothing.", plan.source().name()));
            } else {
                new SheetDialog(session, plan.source(), offer.revision(), offer.link()).show();
            }
        });
        looking = false;
    }

    private void fail(String why) {
        session.refuse(why);
        looking = false;
    }
}
