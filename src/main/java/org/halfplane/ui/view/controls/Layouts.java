package org.halfplane.ui.view.controls;

import java.util.Locale;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.TitledPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** Text and layout in the window's style. */
public final class Layouts {
    private Layouts() {}

    /** A titled block of a side column. */
    public static VBox section(String title, Node... content) {
        VBox section = group();
        Stream<Node> parts = Stream.concat(Stream.of(heading(title)), Stream.of(content));
        Visibility.fill(section, parts.toArray(Node[]::new));
        return section;
    }

    /** A column with the spacing of a section, and no title. */
    public static VBox group(Node... content) {
        return styled(new VBox(content), "section");
    }

    public static Label heading(String title) {
        return label(title.toUpperCase(Locale.ROOT), "heading");
    }

    public static Label label(String text, String... styles) {
        return styled(new Label(text), styles);
    }

    public static Label wrapped(String text) {
        Label label = new Label(text);
        label.setWrapText(true);
        label.setMinHeight(Region.USE_PREF_SIZE);
        return label;
    }

    /** Small grey text. */
    public static Label note(String text) {
        return styled(wrapped(text), "note");
    }

    /** A problem beside what caused it. It takes no room while its text is empty. */
    public static Label problem(String id) {
        Label label = withId(id, styled(wrapped(""), "problem-note"));
        label.setMaxWidth(Double.MAX_VALUE);
        return Visibility.when(label.textProperty().isNotEmpty(), label);
    }

    public static HBox row(Node... content) {
        return styled(new HBox(content), "row");
    }

    public static Region spacer() {
        return growing(new Region());
    }

    /** A title on the left and its control on the right. */
    public static HBox labelled(String title, Node control) {
        Label label = new Label(title);
        label.setLabelFor(control);
        return row(label, spacer(), control);
    }

    public static <N extends Node> N styled(N node, String... styles) {
        node.getStyleClass().addAll(styles);
        return node;
    }

    /** Tests, lessons and stylesheets find a node by its id. */
    public static <N extends Node> N withId(String id, N node) {
        node.setId(id);
        return node;
    }

    /** Keeps the node at its preferred width in a narrow row, so that its text is never cut short. */
    public static <N extends Region> N unshrinkable(N node) {
        node.setMinWidth(Region.USE_PREF_SIZE);
        return node;
    }

    public static void setStyle(Node node, String style, boolean on) {
        if (!on) {
            node.getStyleClass().remove(style);
        } else if (!node.getStyleClass().contains(style)) {
            node.getStyleClass().add(style);
        }
    }

    /** Settings that stay folded away under a title. They join the scene when first opened, which speeds up the start. */
    public static TitledPane folded(String id, String title, Node... content) {
        TitledPane pane = withId(id, styled(new TitledPane(title, null), "folded"));
        VBox body = group(content);
        pane.setAccessibleText(title);
        pane.setAnimated(false);
        pane.setExpanded(false);
        pane.expandedProperty().subscribe((was, is) -> pane.setContent(body));
        return pane;
    }

    /** A pane that scrolls up and down, and takes the height that is left in a column. */
    public static ScrollPane scrolling(@Nullable Node content) {
        ScrollPane scroll = growing(new UncachedScrollPane(content));
        scroll.setFitToWidth(true);

        return scroll;
    }

    /** Lets the node take the spare room of the row or column that it is put in. */
    public static <N extends Node> N growing(N node) {
        HBox.setHgrow(node, Priority.ALWAYS);
        VBox.setVgrow(node, Priority.ALWAYS);
        return node;
    }
}
