package liege.editor;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.Window;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import javax.imageio.ImageIO;
import javax.swing.JComponent;
import javax.swing.RootPaneContainer;
import javax.swing.SwingUtilities;
import javax.swing.ToolTipManager;
import liege.editor.map.MapCanvas;

/**
 * Takes the pictures in {@code docs/images}. Each is a scene: a method of a class named like {@code MapScreenshots}, which
 * works a window and ends with {@link #take}. {@code mvn -q test -Dquick -Pscreenshots} runs them all, without a display.
 */
public final class DocPictures {
    private DocPictures() {}

    /** Writes {@code NAME.png}: the window's content, with its open dialogs and pop-ups over it. */
    public static void take(EditorDriver editor, Window window, String name) throws IOException {
        EditorDriver.ask(() -> {
            ToolTipManager.sharedInstance().setEnabled(false);
            return true;
        });
        editor.robot.waitForIdle();
        editor.await(() -> editor.robot
                .finder()
                .findAll(window, part -> part instanceof MapCanvas canvas && canvas.isShowing() && !canvas.isSharp())
                .isEmpty());
        BufferedImage image = EditorDriver.ask(() -> {
            JComponent root = ((RootPaneContainer) window).getRootPane();
            BufferedImage blank = new BufferedImage(root.getWidth(), root.getHeight(), BufferedImage.TYPE_INT_RGB);
            Graphics2D g = blank.createGraphics();
            root.paint(g);
            over(g, window, root);
            g.dispose();
            return blank;
        });
        Path folder = Path.of(System.getProperty("liege.pictures", ModuleCopies.ROOT + "/docs/images"));
        ImageIO.write(image, "png", folder.resolve(name + ".png").toFile());
    }

    private static void over(Graphics2D g, Window owner, JComponent root) {
        for (Window owned : owner.getOwnedWindows()) {
            if (owned.isShowing() && owned instanceof RootPaneContainer holder) {
                JComponent content = holder.getRootPane();
                Rectangle area = SwingUtilities.convertRectangle(content.getParent(), content.getBounds(), root);
                g.setColor(new Color(0, 0, 0, 14));
                for (int spread = 1; spread < 8; spread++) {
                    g.fillRoundRect(
                            area.x - spread,
                            area.y - spread,
                            area.width + 2 * spread,
                            area.height + 2 * spread,
                            12,
                            12);
                }
                content.paint(g.create(area.x, area.y, area.width, area.height));
                over(g, owned, root);
            }
        }
    }
}
