package liege.editor.scenario;

import static liege.editor.widget.EditorWords.say;

import com.formdev.flatlaf.util.UIScale;
import java.awt.Component;
import java.awt.geom.Point2D;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import javax.swing.JComponent;
import javax.swing.JList;
import javax.swing.JPanel;
import javax.swing.ListSelectionModel;
import javax.swing.SwingUtilities;
import liege.editor.form.PickerOption;
import liege.editor.session.EditorSession;
import liege.editor.session.Selection;
import liege.ui.Widgets;
import net.miginfocom.swing.MigLayout;
import org.jspecify.annotations.Nullable;

/** The hands and piles of a scenario, with how much each holds. Pieces are dropped on them, and a click selects one. */
final class SetupPiles {
    private final EditorSession session;
    private final JList<String> list = Widgets.named(new JList<>(), "piles", say("Off the map"));
    private final JPanel panel = new JPanel(new MigLayout("insets 4 0 0 6, fill", "[200!,fill]", "[][0:0,grow,fill]"));
    private List<String> ids = List.of();
    private boolean syncing;

    SetupPiles(EditorSession session) {
        this.session = session;
        list.setSelectionMode(ListSelectionModel.SINGLE_SELECTION);
        list.setFixedCellWidth(1);
        list.setFixedCellHeight(UIScale.scale(20));
        list.addListSelectionListener(event -> {
            if (!syncing && list.getSelectedIndex() >= 0) {
                session.select(Selection.spaces(List.of(ids.get(list.getSelectedIndex()))));
            }
        });
        panel.add(Widgets.heading(say("Off the map"), "semibold"), "wrap");
        panel.add(Widgets.scrollingBothWays(list));
    }

    JComponent component() {
        return panel;
    }

    void show(ScenarioSetup setup) {
        List<PickerOption> places = setup.offMap(session.words());
        ids = places.stream().map(PickerOption::id).toList();
        list.setListData(places.stream()
                .map(place -> setup.at(place.id()).isEmpty()
                        ? place.name()
                        : place.name() + " (" + setup.at(place.id()).size() + ")")
                .toArray(String[]::new));
        light(null);
    }

    /** Marks the place that a piece would be dropped on; with null, the selected one. */
    void light(@Nullable String place) {
        syncing = true;
        list.clearSelection();
        IntStream.range(0, ids.size())
                .filter(row -> place == null
                        ? session.selection().spaceIds().contains(ids.get(row))
                        : ids.get(row).equals(place))
                .forEach(list::setSelectedIndex);
        syncing = false;
    }

    /** The place under a pixel of another component. */
    Optional<String> placeAt(Component other, Point2D pixel) {
        java.awt.Point at = SwingUtilities.convertPoint(other, (int) pixel.getX(), (int) pixel.getY(), list);
        int row = list.locationToIndex(at);
        return list.isShowing()
                        && row >= 0
                        && list.getVisibleRect().contains(at)
                        && list.getCellBounds(row, row).contains(at)
                ? Optional.of(ids.get(row))
                : Optional.empty();
    }
}
