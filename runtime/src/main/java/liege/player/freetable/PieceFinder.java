package liege.player.freetable;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import javax.swing.JComboBox;
import liege.seat.Inventory;
import liege.table.PieceLook;
import liege.text.Words;
import liege.ui.Widgets;
import org.jspecify.annotations.Nullable;

/** Every piece in play that the seat can see, to be searched by name, label or place, and grouped. Choosing one goes to it. */
final class PieceFinder extends PieceList {
    private static final long serialVersionUID = 1L;
    private static final Words WORDS = Words.of(PieceFinder.class);

    private final transient Inventory inventory;
    private final transient List<Inventory.Grouping> groupings;
    private final JComboBox<String> by;

    PieceFinder(FreeTableControls free) {
        super(free, "finder", WORDS.say("Find"), 30);
        inventory = new Inventory(free.hand);
        groupings = inventory.groupings();
        by = Widgets.named(
                new JComboBox<>(groupings.stream().map(Inventory.Grouping::name).toArray(String[]::new)),
                "finder-groups",
                WORDS.say("Group by"));
        by.setToolTipText(WORDS.say("Group by"));
        by.setMaximumRowCount(24);
        by.addActionListener(event -> refresh());
        add(by, "wmin 0", 1);
    }

    @Override
    List<Item> items(Predicate<String> fits, boolean searching) {
        List<Item> items = new ArrayList<>();
        inventory.groups(groupings.get(by.getSelectedIndex()), fits).forEach((heading, rows) -> {
            if (by.getSelectedIndex() > 0) {
                String title = (heading.isEmpty() ? WORDS.say("Others") : heading) + " (" + rows.size() + ")";
                items.add(new Item(PieceLook.of(rows.get(0).lying().piece()), null, title, Item.HEADING));
            }
            rows.forEach(row -> items.add(
                    new Item(PieceLook.of(row.lying().piece()), row.lying().piece(), row.text(), 0)));
        });
        return items;
    }

    @Override
    @Nullable
    String takes() {
        return null;
    }

    @Override
    void choose(Item item) {
        Optional.ofNullable(item.piece())
                .flatMap(piece -> free.hand.find(piece.handle()))
                .ifPresent(free::goTo);
    }
}
