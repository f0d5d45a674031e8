package liege.editor;

import static liege.editor.widget.EditorWords.say;

import com.formdev.flatlaf.FlatClientProperties;
import com.formdev.flatlaf.util.UIScale;
import java.awt.Component;
import java.awt.Point;
import java.awt.Rectangle;
import java.awt.event.MouseEvent;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javax.swing.BorderFactory;
import javax.swing.JPopupMenu;
import javax.swing.JTree;
import javax.swing.SwingUtilities;
import javax.swing.tree.DefaultMutableTreeNode;
import javax.swing.tree.DefaultTreeCellRenderer;
import javax.swing.tree.DefaultTreeModel;
import javax.swing.tree.TreePath;
import javax.swing.tree.TreeSelectionModel;
import liege.editor.document.Page;
import liege.editor.refactor.ThingLocator;
import liege.editor.session.EditorSession;
import liege.editor.session.Selection;
import liege.editor.session.TreeEntry;
import liege.model.Module;
import liege.ui.MenuCommand;
import liege.ui.Widgets;
import org.jspecify.annotations.Nullable;

/** The module's parts, from which a page is opened. */
final class ModuleTree extends JTree {
    private static final long serialVersionUID = 1L;
    private static final int MOST_OPEN = 3;

    private final transient EditorSession session;
    private transient @Nullable TreeEntry shown;
    private transient List<?> followed = List.of();
    private transient @Nullable Module module;
    private boolean syncing;

    ModuleTree(EditorSession session) {
        super(new DefaultMutableTreeNode());
        this.session = session;
        Widgets.named(this, "tree", say("Parts of the module"));
        getSelectionModel().setSelectionMode(TreeSelectionModel.SINGLE_TREE_SELECTION);
        setBorder(BorderFactory.createEmptyBorder(UIScale.scale(6), UIScale.scale(8), 0, 0));
        putClientProperty(FlatClientProperties.STYLE, "rowHeight: 24");
        setCellRenderer(new DefaultTreeCellRenderer() {
            @Override
            public Component getTreeCellRendererComponent(
                    JTree tree, Object value, boolean selected, boolean open, boolean leaf, int row, boolean focused) {
                super.getTreeCellRendererComponent(tree, value, selected, open, leaf, row, focused);
                entry(value).ifPresent(entry -> setIcon(entry.icon()));
                return this;
            }
        });
        addTreeSelectionListener(event -> entry(getLastSelectedPathComponent()).ifPresent(entry -> {
            if (!syncing && entry.page() != null) {
                session.open(entry.page(), entry.selection());
            }
        }));
        session.watch(this::refresh);
    }

    /** Gives it a menu of commands, which act on the row that it is opened on. */
    void offer(List<MenuCommand> commands) {
        JPopupMenu menu = new JPopupMenu();
        commands.forEach(command -> menu.add(command).setToolTipText(null));
        setComponentPopupMenu(menu);
    }

    @Override
    public @Nullable Point getPopupLocation(@Nullable MouseEvent event) {
        if (event != null) {
            setSelectionRow(getClosestRowForLocation(event.getX(), event.getY()));
        }
        return null;
    }

    private static Optional<TreeEntry> entry(@Nullable Object node) {
        return node instanceof DefaultMutableTreeNode holder && holder.getUserObject() instanceof TreeEntry entry
                ? Optional.of(entry)
                : Optional.empty();
    }

    private void refresh() {
        syncing = true;
        if (module != session.module()) {
            module = session.module();
            TreeEntry root = ModuleOutline.of(
                            module, session.document().draft().files().paths())
                    .in(session.words());
            if (!root.equals(shown)) {
                rebuild(root);
            }
        }
        List<?> now = List.of(session.page(), session.selection());
        if (!now.equals(followed)) {
            followed = now;
            Page page = session.page();
            Page picture = ThingLocator.pageOf(session.module(), page.id()).orElse(page);
            find(page, session.selection())
                    .or(() -> find(page, Selection.NOTHING))
                    .or(() -> find(picture, Selection.NOTHING))
                    .ifPresent(path -> {
                        setSelectionPath(path);
                        if (isShowing()) {
                            reveal();
                        } else {
                            // With no height yet, the row would go to the top, and hide those above it.
                            SwingUtilities.invokeLater(this::reveal);
                        }
                    });
        }
        syncing = false;
    }

    private void reveal() {
        Optional.ofNullable(getPathBounds(getSelectionPath()))
                .ifPresent(row -> scrollRectToVisible(new Rectangle(0, row.y, 1, row.height)));
    }

    private void rebuild(TreeEntry root) {
        Set<String> closed = IntStream.range(0, getRowCount())
                .filter(row -> isCollapsed(row)
                        && !getModel().isLeaf(getPathForRow(row).getLastPathComponent()))
                .mapToObj(row -> getPathForRow(row).toString())
                .collect(Collectors.toSet());
        Set<String> open = IntStream.range(0, getRowCount())
                .filter(this::isExpanded)
                .mapToObj(row -> getPathForRow(row).toString())
                .collect(Collectors.toSet());
        shown = root;
        followed = List.of();
        setModel(new DefaultTreeModel(node(root)));
        for (int row = 0; row < getRowCount(); row++) {
            // The groups within a map are long, and would push the rest of the module out of sight.
            TreePath path = getPathForRow(row);
            boolean crowded =
                    path.getPathCount() == 3 && getModel().getChildCount(path.getPathComponent(1)) > MOST_OPEN;
            if (path.getPathCount() > 3 || crowded
                    ? open.contains(path.toString())
                    : !closed.contains(path.toString())) {
                expandRow(row);
            }
        }
    }

    private static DefaultMutableTreeNode node(TreeEntry entry) {
        DefaultMutableTreeNode node = new DefaultMutableTreeNode(entry);
        entry.children().forEach(child -> node.add(node(child)));
        return node;
    }

    private Optional<TreePath> find(Page page, Selection selection) {
        return Collections.list(((DefaultMutableTreeNode) getModel().getRoot()).preorderEnumeration()).stream()
                .filter(node -> entry(node)
                        .filter(entry ->
                                page.equals(entry.page()) && entry.selection().equals(selection))
                        .isPresent())
                .findFirst()
                .map(node -> new TreePath(((DefaultMutableTreeNode) node).getPath()));
    }
}
