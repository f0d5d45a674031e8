package liege.editor.scenario;

import static liege.editor.widget.EditorWords.say;

import com.formdev.flatlaf.FlatClientProperties;
import com.formdev.flatlaf.util.UIScale;
import java.awt.Component;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.awt.geom.Point2D;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.swing.DefaultListCellRenderer;
import javax.swing.JComponent;
import javax.swing.JList;
import javax.swing.JPanel;
import javax.swing.JTextField;
import javax.swing.KeyStroke;
import javax.swing.ListSelectionModel;
import javax.swing.SwingUtilities;
import javax.swing.UIManager;
import liege.editor.document.KindSet;
import liege.editor.form.Picker;
import liege.editor.form.PickerOption;
import liege.editor.session.EditorSession;
import liege.editor.session.Selection;
import liege.editor.widget.CounterIcon;
import liege.ui.RowOrder;
import liege.ui.Widgets;
import net.miginfocom.swing.MigLayout;
import org.jspecify.annotations.Nullable;

/** The pieces and cards that a scenario can place, with how many are left, to be dragged onto its position. */
final class SetupPalette {
    private static final int COUNTER = 50;

    private final EditorSession session;
    private final SetupCanvas canvas;
    private final JPanel panel =
            new JPanel(new MigLayout("insets 4 6 0 6, fill", "[0::][grow][50::]", "[][grow,fill]"));
    private final Picker sets = new Picker("palette-set", say("Roster or deck"));
    private final JTextField filter = Widgets.named(new JTextField(14), "palette-filter", say("Filter"));
    private final JList<ScenarioSetup.Stock> list = Widgets.named(new Shelf(), "palette", say("Pieces and cards"));
    private ScenarioSetup.@Nullable Stock carried;
    private boolean syncing;

    SetupPalette(EditorSession session, SetupCanvas canvas) {
        this.session = session;
        this.canvas = canvas;
        list.setLayoutOrientation(JList.HORIZONTAL_WRAP);
        list.setVisibleRowCount(-1);
        list.setFixedCellWidth(UIScale.scale(92));
        list.setFixedCellHeight(UIScale.scale(COUNTER + 26));
        list.setSelectionMode(ListSelectionModel.SINGLE_SELECTION);
        list.setCellRenderer(new Face());
        list.addListSelectionListener(event -> {
            if (!syncing && list.getSelectedValue() != null) {
                session.select(new Selection.Part(
                        ScenarioForms.STOCK, list.getSelectedValue().key()));
            }
        });
        Carrying carrying = new Carrying();
        list.addMouseListener(carrying);

        Widgets.onKey(list, JComponent.WHEN_FOCUSED, KeyStroke.getKeyStroke("ESCAPE"), carrying::drop);
        filter.putClientProperty(FlatClientProperties.PLACEHOLDER_TEXT, say("Filter"));
        Widgets.onTyping(filter, this::refresh);
        sets.addActionListener(event -> refresh());
        panel.add(sets, "wmin 0");
        panel.add(filter, "skip, wrap, wmin 0");
        panel.add(Widgets.scrollingBothWays(list), "span, grow, hmin 0");
    }

    JComponent component() {
        return panel;
    }

    void refresh() {
        if (syncing) {
            return;
        }
        syncing = true;
        sets.offer(Stream.concat(
                        Stream.of(new PickerOption("", say("All rosters and decks"))),
                        KindSet.all(canvas.setup().module())
                                .map(set -> new PickerOption(
                                        set.page().toString(), session.words().text(set.name()))))
                .toList());
        Predicate<String> wanted = RowOrder.matching(filter.getText());
        ScenarioSetup.Stock[] shown = canvas.setup().stock().stream()
                .filter(stock ->
                        sets.chosen().map(stock.set().page().toString()::equals).orElse(true))
                .filter(stock -> wanted.test(session.words().text(stock.kind().name()) + " " + stock.key()))
                .toArray(ScenarioSetup.Stock[]::new);
        list.setListData(shown);
        IntStream.range(0, shown.length)
                .filter(i -> session.selection().equals(new Selection.Part(ScenarioForms.STOCK, shown[i].key())))
                .forEach(list::setSelectedIndex);
        syncing = false;
    }

    private final class Face extends DefaultListCellRenderer {
        private static final long serialVersionUID = 1L;

        @Override
        public Component getListCellRendererComponent(
                JList<?> of, Object value, int index, boolean selected, boolean focused) {
            ScenarioSetup.Stock stock = (ScenarioSetup.Stock) value;
            String name = session.words().text(stock.kind().name());
            super.getListCellRendererComponent(
                    of, stock.left() == 1 ? name : stock.left() + "× " + name, index, selected, focused);
            setIcon(new CounterIcon(canvas.pieces(), stock.look(), COUNTER));
            setHorizontalAlignment(CENTER);
            setHorizontalTextPosition(CENTER);
            setVerticalTextPosition(BOTTOM);
            setFont(UIManager.getFont("small.font"));
            setToolTipText(say("{0}: {1} left", name, stock.left()));
            if (stock.left() <= 0 && !selected) {
                setForeground(UIManager.getColor("Label.disabledForeground"));
            }
            return this;
        }
    }

    private final class Carrying extends MouseAdapter {
        @Override
        public void mousePressed(MouseEvent event) {
            int index = list.locationToIndex(event.getPoint());
            boolean hit = index >= 0 && list.getCellBounds(index, index).contains(event.getPoint());
            carried = hit && SwingUtilities.isLeftMouseButton(event)
                    ? list.getModel().getElementAt(index)
                    : null;
        }

        @Override
        public void mouseReleased(MouseEvent event) {
            ScenarioSetup.Stock stock = carried;
            drop();
            if (stock != null && !list.getVisibleRect().contains(event.getPoint())) {
                canvas.landing(onCanvas(event), !event.isAltDown(), null)
                        .ifPresentOrElse(
                                place -> ScenarioPlaces.put(session, canvas.setup(), stock.key(), place),
                                () -> session.refuse(say("Drop it on a space, a box, a hand or a pile.")));
            }
        }

        void drop() {
            carried = null;
            canvas.carry(null, null);
        }
    }

    /** A plain list would select and scroll to whatever a drag passes. */
    private final class Shelf extends JList<ScenarioSetup.Stock> {
        private static final long serialVersionUID = 1L;

        @Override
        protected void processMouseMotionEvent(MouseEvent event) {
            if (carried != null && event.getID() == MouseEvent.MOUSE_DRAGGED) {
                canvas.carry(carried.look(), onCanvas(event));
            } else {
                super.processMouseMotionEvent(event);
            }
        }
    }

    private Point2D onCanvas(MouseEvent event) {
        return SwingUtilities.convertPoint(list, event.getPoint(), canvas);
    }
}
