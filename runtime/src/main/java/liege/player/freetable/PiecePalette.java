package liege.player.freetable;

import java.util.List;
import java.util.function.Predicate;
import javax.swing.JComboBox;
import liege.seat.PalettePages;
import liege.text.Words;

/** The pieces that can be brought into play, page by page. A search goes through all the pages. */
final class PiecePalette extends PieceList {
    private static final long serialVersionUID = 1L;
    private static final Words WORDS = Words.of(PiecePalette.class);

    private final transient PalettePages pages;
    private final JComboBox<String> page;

    PiecePalette(FreeTableControls free) {
        super(free, "palette", WORDS.say("Palette"), 54);
        pages = new PalettePages(free.kit, free.hand.view());
        page = new JComboBox<>(pages.names().toArray(String[]::new));
        page.setName("palette-page");
        page.setMaximumRowCount(24);
        page.getAccessibleContext().setAccessibleName(WORDS.say("Page"));
        page.addActionListener(event -> refresh());
        page.setVisible(page.getItemCount() > 1);
        add(page, "wmin 0", 0);
    }

    @Override
    List<Item> items(Predicate<String> fits, boolean searching) {
        return pages.entries(free.hand.view(), searching ? PalettePages.ALL : page.getSelectedIndex(), fits).stream()
                .map(entry -> new Item(entry.look(), null, entry.name(), entry.left()))
                .toList();
    }

    @Override
    String takes() {
        return "";
    }
}
