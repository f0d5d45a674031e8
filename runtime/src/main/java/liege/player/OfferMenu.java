package liege.player;

import java.util.List;
import java.util.function.Consumer;
import javax.swing.JComponent;
import javax.swing.JMenu;
import javax.swing.JMenuItem;
import javax.swing.JPopupMenu;

/** A chooser among actions that fit equally well. A long one folds into submenus. */
final class OfferMenu extends JPopupMenu {
    private static final long serialVersionUID = 1L;
    private static final int LONGEST = 20;

    OfferMenu(Names names, List<Offer> offers, Consumer<Offer> take) {
        setName("chooser");
        int each = Math.max(LONGEST, (int) Math.sqrt(offers.size()));
        for (int from = 0; from < offers.size(); from += each) {
            List<Offer> part = offers.subList(from, Math.min(offers.size(), from + each));
            JComponent menu = this;
            if (offers.size() > LONGEST) {
                menu = new JMenu(
                        names.label(part.get(0), offers) + " – " + names.label(part.get(part.size() - 1), offers));
                add(menu);
            }
            for (Offer offer : part) {
                JMenuItem item = new JMenuItem(names.label(offer, offers));
                item.setName("choice:" + offer.action().text());
                item.addActionListener(event -> take.accept(offer));
                menu.add(item);
            }
        }
    }
}
