package liege.player.freetable;

import com.formdev.flatlaf.util.UIScale;
import java.awt.Color;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.Point;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.awt.geom.Rectangle2D;
import java.util.Optional;
import java.util.function.Consumer;
import javax.swing.JPanel;
import javax.swing.KeyStroke;
import javax.swing.SwingUtilities;
import liege.model.Area;
import liege.player.board.BoardCamera;
import liege.table.Art;
import liege.table.TextPainter;
import liege.text.Words;
import liege.ui.Theme;
import liege.ui.Widgets;
import org.jspecify.annotations.Nullable;

/** A picture that is zoomed and panned as a map is. It is read once it is first shown. */
final class ChartPicture extends JPanel {
    private static final long serialVersionUID = 1L;
    private static final Words WORDS = Words.of(ChartPicture.class);

    private final transient Art art;
    private final String path;
    private transient @Nullable BoardCamera camera;
    private transient Rectangle2D extent = new Rectangle2D.Double();
    private String status = "";

    ChartPicture(Art art, String path, String name) {
        this.art = art;
        this.path = path;
        setName("chart-picture");
        setFocusable(true);
        getAccessibleContext().setAccessibleName(name);
        MouseAdapter mouse = new MouseAdapter() {
            private Point last = new Point();

            @Override
            public void mousePressed(MouseEvent event) {
                last = event.getPoint();
                requestFocusInWindow();
            }

            @Override
            public void mouseDragged(MouseEvent event) {
                move(view -> view.pan(event.getX() - last.x, event.getY() - last.y));
                last = event.getPoint();
            }
        };
        addMouseListener(mouse);
        addMouseMotionListener(mouse);
        addMouseWheelListener(event ->
                move(view -> view.zoom(Math.pow(1.15, -event.getPreciseWheelRotation()), event.getPoint())));
        key(KeyStroke.getKeyStroke('+'), view -> view.zoom(1.4, new Point(getWidth() / 2, getHeight() / 2)));
        key(KeyStroke.getKeyStroke('-'), view -> view.zoom(1 / 1.4, new Point(getWidth() / 2, getHeight() / 2)));
        key(KeyStroke.getKeyStroke("LEFT"), view -> view.pan(80, 0));
        key(KeyStroke.getKeyStroke("RIGHT"), view -> view.pan(-80, 0));
        key(KeyStroke.getKeyStroke("UP"), view -> view.pan(0, 80));
        key(KeyStroke.getKeyStroke("DOWN"), view -> view.pan(0, -80));
    }

    private void key(KeyStroke key, Consumer<BoardCamera> change) {
        registerKeyboardAction(event -> move(change), key, WHEN_FOCUSED);
    }

    private void move(Consumer<BoardCamera> change) {
        Optional.ofNullable(camera).ifPresent(change);
        repaint();
    }

    private void read() {
        Optional<Area> size = art.size(path);
        Optional<String> problem = art.problem(path);
        SwingUtilities.invokeLater(() -> {
            size.ifPresent(area -> {
                extent = new Rectangle2D.Double(0, 0, area.width(), area.height());
                camera = new BoardCamera(this, extent);
            });
            status = WORDS.say("{0} cannot be shown: {1}", path, problem.orElse(""));
            repaint();
        });
    }

    @Override
    protected void paintComponent(Graphics surface) {
        Graphics2D g = Widgets.smooth(surface);
        g.setColor(Theme.desk());
        g.fillRect(0, 0, getWidth(), getHeight());
        if (status.isEmpty()) {
            status = WORDS.say("Reading the picture…");
            new Thread(this::read, "chart").start();
        }
        if (camera == null) {
            g.setColor(getForeground());
            TextPainter.centred(g, status, getWidth() / 2.0, getHeight() / 2.0, UIScale.scale(13), false);
        } else {
            g.transform(camera.transform());
            g.setColor(Color.WHITE);
            g.fill(extent);
            art.stretch(g, path, extent);
        }
        g.dispose();
    }
}
