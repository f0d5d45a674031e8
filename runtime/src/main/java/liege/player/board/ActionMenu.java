package liege.player.board;

import com.formdev.flatlaf.util.UIScale;
import java.awt.Dimension;
import java.awt.Point;
import java.util.Collections;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javax.swing.BorderFactory;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JMenu;
import javax.swing.JMenuItem;
import javax.swing.JPopupMenu;
import javax.swing.SwingUtilities;
import liege.engine.Display;
import liege.seat.DisplayNames;
import liege.seat.Hit;
import liege.seat.Outlook;
import liege.seat.PartialAction;
import liege.table.PiecePainter;
import liege.table.PieceSpot;
import liege.ui.Widgets;

/** A chooser among actions that fit equally well. A long one folds into submenus. */
public final class ActionMenu extends JPopupMenu {
    private static final long serialVersionUID = 1L;
    private static final int LONGEST = 20;

    /** So many entries leave room for their previews; more have them as tooltips. */
    private static final int MOST_PREVIEWED = 5;

    private final transient DisplayNames names;

    public ActionMenu(DisplayNames names, List<PartialAction> offers, Consumer<PartialAction> take) {
        this.names = names;
        setName("chooser");
        int each = Math.max(LONGEST, (int) Math.sqrt(offers.size()));
        for (int from = 0; from < offers.size(); from += each) {
            List<PartialAction> part = offers.subList(from, Math.min(offers.size(), from + each));
            JComponent menu = this;
            if (offers.size() > LONGEST) {
                menu = new JMenu(
                        names.label(part.get(0), offers) + " – " + names.label(part.get(part.size() - 1), offers));
                add(menu);
            }
            for (PartialAction offer : part) {
                JMenuItem item = new JMenuItem(names.label(offer, offers));
                item.setName("choice:" + offer.action().text());
                item.addActionListener(event -> take.accept(offer));
                menu.add(item);
                Outlook outlook = Outlook.of(offer.action());
                if (outlook.hasWords() && offers.size() <= MOST_PREVIEWED) {
                    item.getAccessibleContext().setAccessibleDescription(outlook.spoken());
                    menu.add(indented(new OutlookPanel(names, outlook, false)));
                } else if (outlook.hasWords()) {
                    item.setToolTipText(outlook.spoken());
                }
            }
        }
    }

    /** Adds a greyed entry, with the reason under it. */
    void withhold(Display.Withheld use) {
        JMenuItem item = add(names.phrase(use.label()));
        item.setName("withheld:" + use.verb());
        item.setEnabled(false);
        item.getAccessibleContext().setAccessibleDescription(use.reason());
        add(indented(new OutlookPanel(names, new Outlook(List.of(), List.of(use)), false)));
    }

    private static JComponent indented(JComponent part) {
        part.setBorder(BorderFactory.createEmptyBorder(0, UIScale.scale(34), UIScale.scale(3), UIScale.scale(6)));
        part.setAlignmentX(LEFT_ALIGNMENT);
        // Small and quiet, so that its lines are not taken for entries.
        Stream.of(part.getComponents())
                .filter(JLabel.class::isInstance)
                .forEach(label -> Widgets.styled((JLabel) label, "font: -2; foreground: $Liege.quiet"));
        return part;
    }

    /** Opens at the pointer. For a card it stands clear of the hand instead, with the card to read over its uses. */
    void open(PieceSurface surface, Hit hit, Point where) {
        PiecePainter painter = surface.kit.pieces();
        PieceSpot card = surface.spotAt(where)
                .filter(spot -> painter.isCard(spot.look()) && !Collections.disjoint(spot.pieces(), hit.pieces()))
                .orElse(null);
        if (card == null) {
            show(surface, where.x, where.y);
            return;
        }
        int above = SwingUtilities.convertPoint(surface, 0, (int) card.frame().getY(), surface.getRootPane()).y;
        int room = UIScale.unscale(above - getPreferredSize().height) - 24;
        JLabel picture =
                new JLabel(new FaceRows(painter, List.of(card.look()), Math.max(160, Math.min(FaceRows.CARD, room))));
        picture.setName("card");
        picture.setBorder(BorderFactory.createEmptyBorder(2, 8, 6, 8));
        picture.setAlignmentX(CENTER_ALIGNMENT);
        Stream.of(getComponents()).forEach(item -> ((JComponent) item).setAlignmentX(CENTER_ALIGNMENT));
        insert(picture, 0);
        Dimension size = getPreferredSize();
        show(
                surface,
                (int) card.frame().getCenterX() - size.width / 2,
                (int) card.frame().getY() - size.height);
    }
}
