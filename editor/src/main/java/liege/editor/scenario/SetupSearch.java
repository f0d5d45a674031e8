package liege.editor.scenario;

import java.awt.geom.Point2D;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import javax.swing.SwingUtilities;
import liege.editor.form.Picker;
import liege.editor.map.MapSearch;
import liege.editor.session.EditorSession;
import liege.graph.Landings;
import liege.table.Translation;
import liege.ui.RowOrder;

/** Finds the places of an opening position by what they are, or by the pieces and cards that they hold. */
record SetupSearch(EditorSession session, SetupCanvas canvas, Picker maps) implements MapSearch.Scope {
    @Override
    public List<String> find(String query) {
        ScenarioSetup setup = canvas.setup();
        Translation words = session.words();
        Predicate<String> wanted = RowOrder.matching(query);
        return Stream.concat(
                        setup.module().maps().stream()
                                .flatMap(map -> MapSearch.matching(words.map(map), query).stream()),
                        setup.filled().stream()
                                .filter(place -> setup.at(place).stream()
                                        .anyMatch(placed -> wanted.test(words.text(setup.name(placed))))))
                .distinct()
                .toList();
    }

    @Override
    public void show(String place, boolean close) {
        Landings landings = canvas.setup().landings();
        landings.map(place).ifPresent(maps::choose);
        // After the page has turned to that map.
        SwingUtilities.invokeLater(() ->
                landings.centre(place).ifPresent(at -> canvas.goTo(new Point2D.Double(at.x(), at.y()), close)));
    }
}
