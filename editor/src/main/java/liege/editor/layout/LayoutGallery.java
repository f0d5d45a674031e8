package liege.editor.layout;

import static liege.editor.widget.EditorWords.say;

import com.formdev.flatlaf.util.UIScale;
import java.awt.Component;
import java.awt.Dialog;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import javax.swing.Icon;
import javax.swing.JButton;
import javax.swing.JDialog;
import javax.swing.JLabel;
import javax.swing.SwingConstants;
import liege.check.ModuleReader;
import liege.editor.document.ChangeValue;
import liege.editor.document.CompoundEdit;
import liege.editor.document.Edit;
import liege.editor.document.KeyChange;
import liege.editor.document.KindSet;
import liege.editor.document.Page;
import liege.editor.document.WriteText;
import liege.editor.session.EditorSession;
import liege.model.Layout;
import liege.model.Module;
import liege.table.Art;
import liege.table.PieceLook;
import liege.table.PiecePainter;
import liege.table.Translation;
import liege.ui.BackgroundWork;
import liege.ui.Widgets;
import liege.yaml.ModuleFiles;
import liege.yaml.Uneditable;
import net.miginfocom.swing.MigLayout;
import org.jspecify.annotations.Nullable;

/** Offers the starting layouts, each drawn with one of the module's own pieces or cards. */
public final class LayoutGallery {
    private static final int COLUMNS = 6;
    private static final int TRIAL_SIDE = 132;

    /** A layout as it would be written, and what it would draw. */
    private record Offer(StartingLayout start, String text, Layout layout, PiecePainter painter, PieceLook look)
            implements Icon {
        @Override
        public void paintIcon(Component owner, Graphics surface, int x, int y) {
            Graphics2D g = (Graphics2D) surface.create();
            double scale = Math.min(getIconWidth() / layout.width(), getIconHeight() / layout.height()) * 0.96;
            g.translate(
                    x + (getIconWidth() - layout.width() * scale) / 2,
                    y + (getIconHeight() - layout.height() * scale) / 2);
            g.scale(scale, scale);
            painter.paint(g, look, layout);
            g.dispose();
        }

        @Override
        public int getIconWidth() {
            return UIScale.scale(TRIAL_SIDE);
        }

        @Override
        public int getIconHeight() {
            return UIScale.scale(start.isCard() ? TRIAL_SIDE * 7 / 5 : TRIAL_SIDE * 3 / 4);
        }
    }

    private LayoutGallery() {}

    /**
     * Asks which to start from, then adds it under an id and opens it.
     *
     * @param set the roster or deck that is to have it; null for none yet
     */
    public static void show(EditorSession session, String id, @Nullable KindSet set) {
        Module module = session.module();
        Map<StartingLayout, Optional<KindSet>> samples = new EnumMap<>(StartingLayout.class);
        Stream.of(StartingLayout.values())
                .filter(start -> set == null || start.isCard() == set.isDeck())
                .forEach(start -> samples.put(
                        start,
                        Optional.ofNullable(set)
                                .or(() -> KindSet.all(module)
                                        .filter(each -> each.isDeck() == start.isCard())
                                        .max(Comparator.comparingInt(
                                                each -> each.kinds().size())))));
        Function<StartingLayout, String> text = start -> start.text(
                module,
                Objects.requireNonNull(samples.get(start)).map(KindSet::kinds).orElse(List.of()));
        Function<StartingLayout, String> trialId = start -> LayoutTemplates.unusedId(module, start.id());
        ModuleFiles files;
        try {
            files = session.document()
                    .draft()
                    .trial(new CompoundEdit(
                            "",
                            samples.keySet().stream()
                                    .<Edit>map(start -> file(trialId.apply(start), text.apply(start)))
                                    .toList()));
        } catch (Uneditable e) {
            session.refuse(Objects.toString(e.getMessage()));
            return;
        }
        Translation words = session.words();
        BackgroundWork.run(
                session.window(),
                say("Design a layout"),
                () -> {
                    PiecePainter painter = new PiecePainter(module, new Art(files), Map.of(), words);
                    List<Layout> read = ModuleReader.read(files).module().layouts();
                    List<Offer> offers = new ArrayList<>();
                    samples.forEach((start, sample) -> read.stream()
                            .filter(layout -> layout.id().equals(trialId.apply(start)))
                            .forEach(layout -> offers.add(new Offer(
                                    start,
                                    text.apply(start),
                                    layout,
                                    painter,
                                    look(painter, start, text.apply(start), sample)))));
                    return offers;
                },
                offers -> ask(session, offers, offer -> add(session, id, set, offer)));
    }

    /** The row that fills most of a layout's blanks. */
    private static PieceLook look(PiecePainter painter, StartingLayout start, String text, Optional<KindSet> sample) {
        return sample.flatMap(set -> start.meant(set.kinds()).stream()
                        .max(Comparator.comparingLong(kind -> kind.attributes().entrySet().stream()
                                .filter(fact -> text.contains("{" + fact.getKey() + "}")
                                        && !List.of(0, "").contains(fact.getValue()))
                                .count()))
                        .map(kind -> painter.front(
                                kind.id(), set.owners().stream().findFirst().orElse(null))))
                .orElse(PieceLook.back("", null));
    }

    private static void ask(EditorSession session, List<Offer> offers, Consumer<Offer> chosen) {
        JDialog dialog = new JDialog(session.window(), say("Design a layout"), Dialog.ModalityType.DOCUMENT_MODAL);
        dialog.setLayout(new MigLayout("insets 16, gap 8, wrap " + COLUMNS));
        dialog.add(
                Widgets.quiet(new JLabel(say("Choose one to start from. Everything in it can be changed."))), "span");
        for (Offer offer : offers) {
            String size = Math.round(offer.layout().width() / Layout.MILLIMETRE) + " × "
                    + Math.round(offer.layout().height() / Layout.MILLIMETRE) + " mm";
            JButton button =
                    Widgets.button("start-" + offer.start().id(), offer.start().title(), () -> {
                        dialog.dispose();
                        chosen.accept(offer);
                    });
            button.setIcon(offer);
            button.setHorizontalTextPosition(SwingConstants.CENTER);
            button.setVerticalTextPosition(SwingConstants.BOTTOM);
            Widgets.styled(button, "margin: 8,8,6,8; iconTextGap: 8");
            dialog.add(button, "split 2, flowy, center");
            dialog.add(Widgets.quiet(new JLabel(size)), "center, gaptop 0");
        }
        JButton cancel = Widgets.button("cancel", say("Cancel"), dialog::dispose);
        dialog.add(cancel, "newline, span, right");
        Widgets.present(dialog, cancel);
    }

    private static void add(EditorSession session, String id, @Nullable KindSet set, Offer offer) {
        List<Edit> edits = new ArrayList<>(List.of(file(id, offer.text())));
        if (set != null) {
            edits.add(new ChangeValue(
                    "",
                    set.source(),
                    List.of(),
                    KeyChange.of(offer.start() == StartingLayout.CARD_BACK ? "back" : "layout", id)));
        }
        if (session.perform(new CompoundEdit(say("Design a layout"), edits))) {
            session.openWhenRead(new Page(Page.Sort.LAYOUT, id));
        }
    }

    private static Edit file(String id, String text) {
        return new WriteText("", "layouts/" + id + ".yaml", text);
    }
}
