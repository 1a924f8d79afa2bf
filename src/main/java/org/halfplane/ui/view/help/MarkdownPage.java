package org.halfplane.ui.view.help;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import javafx.scene.control.Label;
import javafx.scene.image.ImageView;
import javafx.scene.layout.ColumnConstraints;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import javafx.scene.text.TextFlow;
import org.commonmark.ext.gfm.tables.TableBlock;
import org.commonmark.ext.gfm.tables.TablesExtension;
import org.commonmark.node.Code;
import org.commonmark.node.Emphasis;
import org.commonmark.node.FencedCodeBlock;
import org.commonmark.node.Heading;
import org.commonmark.node.HtmlInline;
import org.commonmark.node.Image;
import org.commonmark.node.IndentedCodeBlock;
import org.commonmark.node.Link;
import org.commonmark.node.ListBlock;
import org.commonmark.node.Node;
import org.commonmark.node.OrderedList;
import org.commonmark.node.StrongEmphasis;
import org.commonmark.node.Text;
import org.commonmark.parser.Parser;
import org.halfplane.ui.view.controls.Layouts;

/** One page of the manual as controls. */
final class MarkdownPage extends VBox {
    private static final Parser PARSER =
            Parser.builder().extensions(List.of(TablesExtension.create())).build();

    private final Consumer<Manual.Page> follow;

    MarkdownPage(String source, Consumer<Manual.Page> follow) {
        this.follow = follow;
        getStyleClass().add("page");
        children(PARSER.parse(source)).forEach(node -> getChildren().add(block(node)));
    }

    private static List<Node> children(Node parent) {
        List<Node> children = new ArrayList<>();
        for (Node child = parent.getFirstChild(); child != null; child = child.getNext()) {
            children.add(child);
        }
        return children;
    }

    private javafx.scene.Node block(Node node) {
        if (node instanceof Heading heading) {
            return Layouts.styled(flow(node), "h" + Math.min(3, heading.getLevel()));
        } else if (node instanceof FencedCodeBlock code) {
            return code(code.getLiteral());
        } else if (node instanceof IndentedCodeBlock code) {
            return code(code.getLiteral());
        } else if (node instanceof ListBlock) {
            return list(node);
        } else if (node instanceof TableBlock) {
            return table(node);
        } else if (node.getFirstChild() instanceof Image image) {
            ImageView picture = new ImageView(Manual.FOLDER + image.getDestination());
            picture.setPreserveRatio(true);
            double natural = picture.getImage().getWidth();
            var room = widthProperty().map(width -> Math.max(100, width.doubleValue() - 60));
            picture.fitWidthProperty().bind(room.map(width -> Math.min(natural, width)));
            setMinWidth(0);
            return picture;
        }
        return flow(node);
    }

    private static Region code(String text) {
        Label label = Layouts.styled(Layouts.wrapped(text.stripTrailing()), "code-block");
        label.setMaxWidth(Double.MAX_VALUE);
        return label;
    }

    private Region list(Node list) {
        VBox items = new VBox(4);
        for (Node item : children(list)) {
            Label mark =
                    new Label(list instanceof OrderedList ? (items.getChildren().size() + 1) + "." : "•");
            mark.setMinWidth(20);
            VBox body = Layouts.growing(new VBox(4));
            children(item).forEach(node -> body.getChildren().add(block(node)));
            items.getChildren().add(new HBox(mark, body));
        }
        return items;
    }

    /** Each column's width follows the square root of its longest cell, so that short ones are not squeezed. */
    private Region table(Node table) {
        GridPane grid = new GridPane();
        List<Node> rows = new ArrayList<>();
        children(table).forEach(part -> rows.addAll(children(part)));
        double[] sizes = new double[children(rows.get(0)).size()];

        for (int r = 0; r < rows.size(); r++) {
            List<Node> cells = children(rows.get(r));
            for (int c = 0; c < cells.size(); c++) {
                TextFlow cell = Layouts.styled(flow(cells.get(c)), "table-text", r == 0 ? "bold" : "plain");
                int letters = cell.getChildren().stream()
                        .mapToInt(text ->
                                ((javafx.scene.text.Text) text).getText().length())
                        .sum();

                sizes[c] = Math.max(sizes[c], Math.sqrt(letters + 1));
                grid.add(cell, c, r);
            }
        }
        for (double size : sizes) {
            ColumnConstraints column = new ColumnConstraints();
            column.setPercentWidth(100 * size / Arrays.stream(sizes).sum());
            grid.getColumnConstraints().add(column);
        }
        return grid;
    }

    private TextFlow flow(Node parent) {
        TextFlow flow = new TextFlow();
        children(parent).forEach(node -> inline(node, flow));
        return flow;
    }

    private void inline(Node node, TextFlow flow) {
        int first = flow.getChildren().size();
        if (node.getFirstChild() == null) {
            String words = node instanceof Text text
                    ? text.getLiteral()
                    : node instanceof Code code
                            ? code.getLiteral()
                            : node instanceof HtmlInline html ? html.getLiteral() : " ";
            flow.getChildren().add(Layouts.styled(new javafx.scene.text.Text(words), "words"));
        }
        children(node).forEach(child -> inline(child, flow));
        for (var text : flow.getChildren().subList(first, flow.getChildren().size())) {
            if (node instanceof Code) {
                text.getStyleClass().add("code");
            } else if (node instanceof StrongEmphasis || node instanceof Emphasis) {
                text.getStyleClass().add("bold");
            } else if (node instanceof Link link) {
                Manual.PAGES.stream()
                        .filter(page -> link.getDestination().startsWith(page.file()))
                        .forEach(page -> {
                            text.getStyleClass().add("page-link");

                            text.setOnMouseClicked(event -> follow.accept(page));
                        });
            }
        }
    }
}
