package org.halfplane.ui.view.table;

import java.util.AbstractList;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.collections.FXCollections;
import javafx.scene.Node;
import javafx.scene.control.ComboBox;
import javafx.scene.control.TableCell;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableView;
import org.halfplane.data.CellRule.Mark;
import org.halfplane.data.Column;
import org.halfplane.data.NumberColumn;
import org.halfplane.data.Table;
import org.halfplane.data.Words;
import org.halfplane.ui.state.DataChoices;
import org.halfplane.ui.state.Workbench;
import org.halfplane.ui.view.parts.Parts;
import org.halfplane.workflow.Overview;
import org.halfplane.workflow.RowAnswers;
import org.jspecify.annotations.Nullable;

/** The grid. Only the rows in sight exist, and a wide table is shown a page of columns at a time. */
final class RowsView extends TableView<Integer> {
    private static final int PAGE = 40;
    private static final double ROW_WIDTH = 4.6;
    private static final double WIDTH = 8.6;

    private final Workbench bench;
    private final DataChoices choices;
    private final ObservableValue<@Nullable Overview> overview;
    private final ObservableValue<@Nullable RowAnswers> answers;
    private final ComboBox<Integer> pages;
    private @Nullable Table table;

    /** A cell's text, and the style class that says what kind of cell it is. */
    private record Shown(String text, String style) {
        static final Shown NOTHING = new Shown("", "plain");
    }

    RowsView(Workbench bench, DataChoices choices, ObservableValue<Boolean> shown) {
        this.bench = bench;
        this.choices = choices;
        setId("rows-view");
        setAccessibleText("The table's rows");
        setMinHeight(0);
        setPlaceholder(Parts.note("There are no rows. Open a table that has the model's inputs."));
        overview = choices.overview(shown);
        answers = bench.derive(
                now -> List.of(now.model(), now.problem().table()),
                (now, progress) -> new RowAnswers(now.problem(), now.model()),
                shown);
        pages = Parts.choice("column-page", "Columns shown", List.of(), this::pageTitle, page -> layOut());
        bench.watch(now -> List.of(now.table(), RowAnswers.titles(now.model().target())), state -> reset());
        getSelectionModel().selectedIndexProperty().subscribe((was, is) -> {
            if (is.intValue() >= 0) {
                bench.selectedRow().set(is.intValue());
            }
        });
        bench.display().presentingProperty().subscribe(this::layOut);
        bench.selectedRow().subscribe(row -> select(row.intValue()));
    }

    Node pages() {
        return pages;
    }

    private String pageTitle(int page) {
        List<Column> columns = bench.workspace().table().columns();
        int from = Math.min(columns.size() - 1, page * PAGE);
        return "Columns " + (from + 1) + " to " + Math.min(columns.size(), from + PAGE) + ", from "
                + columns.get(from).name();
    }

    private void select(int row) {
        if (row == Workbench.NONE) {
            getSelectionModel().clearSelection();
        } else if (row != getSelectionModel().getSelectedIndex()) {
            getSelectionModel().select(row);
            scrollTo(Math.max(0, row - 3));
        }
    }

    private void reset() {
        Table now = bench.workspace().table();
        if (now != table) {
            table = now;
            getSelectionModel().clearSelection();
            getColumns().clear();
            setItems(FXCollections.observableList(new AbstractList<>() {
                @Override
                public Integer get(int row) {
                    return row;
                }

                @Override
                public int size() {
                    return now.rows();
                }
            }));
            List<Integer> all = IntStream.range(0, (now.columns().size() + PAGE - 1) / PAGE)
                    .boxed()
                    .toList();
            Parts.select(pages, List.of(), 0);
            Parts.select(pages, all, 0);
            Parts.show(pages, all.size() > 1);
        }
        layOut();
    }

    private void layOut() {
        Table now = bench.workspace().table();
        List<TableColumn<Integer, Shown>> columns = new ArrayList<>();
        columns.add(column(
                ColumnHead.plain("Row", ""),
                ROW_WIDTH + (now.rows() > 99_999 ? 1.4 : 0),
                row -> new SimpleObjectProperty<>(new Shown(Words.count(row + 1), "quiet"))));
        columns.add(answered(
                now,
                ColumnHead.plain("Use", ""),
                5.2,
                (all, row) -> new Shown(all.use(row), all.isUsed(row) ? "quiet" : "flagged")));
        List<String> titles = RowAnswers.titles(bench.workspace().model().target());
        IntStream.range(0, titles.size())
                .forEach(k -> columns.add(answered(
                        now,
                        ColumnHead.plain(titles.get(k), "predicted"),
                        titles.get(k).length() > 2 ? 6.8 : 5.4,
                        (all, row) -> {
                            RowAnswers.Answer answer = all.answer(row);
                            return k < answer.texts().size()
                                    ? new Shown(answer.texts().get(k), answer.wrong() ? "wrong" : "answer")
                                    : Shown.NOTHING;
                        })));
        // The targets come first, to be read beside their predictions.
        List<String> targets = bench.workspace().model().target().columns();
        int from = PAGE * pages.getValue();
        IntStream.range(0, now.columns().size())
                .filter(c -> (c >= from && c < from + PAGE)
                        || targets.contains(now.columns().get(c).name()))
                .boxed()
                .sorted(Comparator.comparing(
                        c -> targets.contains(now.columns().get(c).name())
                                ? targets.indexOf(now.columns().get(c).name())
                                : targets.size()))
                .forEach(c -> columns.add(column(
                        new ColumnHead(bench, choices, overview, c),
                        WIDTH,
                        row -> new SimpleObjectProperty<>(cell(now.columns().get(c), row)))));
        columns.add(answered(now, ColumnHead.plain("Note", ""), 30, (all, row) -> new Shown(all.note(row), "remark")));
        getColumns().setAll(columns);
    }

    private static Shown cell(Column column, int row) {
        if (row >= column.size()) {
            return Shown.NOTHING;
        } else if (column instanceof NumberColumn numbers) {
            boolean marked = numbers.mark(row) != Mark.NONE;
            String text = column.text(row).length() > 11 && !marked
                    ? Words.number(numbers.written(row), 7)
                    : column.text(row);
            return new Shown(
                    text.isEmpty() ? (marked ? "past limit" : "–") : text,
                    column.isMissing(row) ? "quiet" : marked ? "flagged" : "plain");
        }
        return column.isMissing(row) ? new Shown("–", "quiet") : new Shown(column.text(row), "plain");
    }

    private TableColumn<Integer, Shown> answered(
            Table of, Node head, double em, BiFunction<RowAnswers, Integer, Shown> cell) {
        return column(
                head,
                em,
                row -> answers.map(all ->
                        all != null && all.table() == of && row < of.rows() ? cell.apply(all, row) : Shown.NOTHING));
    }

    private TableColumn<Integer, Shown> column(Node head, double em, IntFunction<ObservableValue<Shown>> cells) {
        TableColumn<Integer, Shown> column = new TableColumn<>();
        column.setGraphic(head);
        column.setSortable(false);
        column.setReorderable(false);
        column.setPrefWidth(em * (bench.display().presentingProperty().get() ? 19 : 13));
        column.setCellValueFactory(features -> cells.apply(features.getValue()));
        column.setCellFactory(view -> new TableCell<>() {
            private String style = Shown.NOTHING.style();

            @Override
            protected void updateItem(@Nullable Shown item, boolean empty) {
                super.updateItem(item, empty);
                Shown shown = item == null || empty ? Shown.NOTHING : item;
                setText(shown.text());
                if (!shown.style().equals(style)) {
                    getStyleClass().remove(style);
                    style = shown.style();
                    getStyleClass().add(style);
                }
            }
        });
        return column;
    }
}
