package org.halfplane.ui.view.table;

import java.util.AbstractList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.collections.FXCollections;
import javafx.scene.Node;
import javafx.scene.control.ComboBox;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableView;
import org.halfplane.data.Column;
import org.halfplane.data.ColumnLookup;
import org.halfplane.data.Table;
import org.halfplane.model.Target;
import org.halfplane.text.Formats;
import org.halfplane.ui.state.DisplayState;
import org.halfplane.ui.state.Selection;
import org.halfplane.ui.state.WorkspaceEditor;
import org.halfplane.ui.state.jobs.BackgroundTasks;
import org.halfplane.ui.state.jobs.DerivedValue;
import org.halfplane.ui.state.tabs.DataActions;
import org.halfplane.ui.view.controls.ComboBoxes;
import org.halfplane.ui.view.controls.Layouts;
import org.halfplane.ui.view.controls.Visibility;
import org.halfplane.workflow.Workspace;
import org.halfplane.workflow.results.RowAnswers;
import org.jspecify.annotations.Nullable;

/** The table's rows. Only the visible rows have cells, and a wide table is shown a page of columns at a time. */
public final class RowsView extends TableView<Integer> {
    private static final int PAGE = 40;
    private static final double ROW_WIDTH = 4.6;
    private static final double WIDTH = 8.6;

    private final WorkspaceEditor editor;
    private final DisplayState display;
    private final DataActions dataActions;
    private final ObservableValue<@Nullable RowAnswers> answers;
    private final ComboBox<Integer> pages;
    private @Nullable Table table;

    public RowsView(
            WorkspaceEditor editor,
            Selection selection,
            DisplayState display,
            BackgroundTasks tasks,
            DataActions dataActions,
            ObservableValue<Boolean> shown) {
        this.editor = editor;
        this.display = display;
        this.dataActions = dataActions;
        setId("rows-view");
        setAccessibleText("The table's rows");
        setMinHeight(0);
        setPlaceholder(Layouts.note("There are no rows. Open a table that has the model's inputs."));
        Function<Workspace, ?> key = now -> List.of(now.model(), now.problem().table());
        answers = DerivedValue.of(
                editor, tasks, shown, key, (now, progress) -> new RowAnswers(now.problem(), now.model()));
        pages = ComboBoxes.of("column-page", "Columns shown", List.of(), this::pageTitle, page -> layOut());
        editor.watch(now -> List.of(now.table(), RowAnswers.titles(now.model().target())), state -> reset());
        getSelectionModel().selectedIndexProperty().subscribe((was, is) -> {
            if (is.intValue() >= 0) {
                selection.selectedRow().set(is.intValue());
            }
        });
        display.presenting().subscribe(this::layOut);
        selection.selectedRow().subscribe(row -> select(row.intValue()));
    }

    Node pages() {
        return pages;
    }

    private String pageTitle(int page) {
        List<Column> columns = editor.workspace().table().columns();
        int from = Math.min(columns.size() - 1, page * PAGE);
        return "Columns " + (from + 1) + " to " + Math.min(columns.size(), from + PAGE) + ", from "
                + columns.get(from).name();
    }

    private void select(int row) {
        if (row == Selection.NONE) {
            getSelectionModel().clearSelection();
        } else if (row != getSelectionModel().getSelectedIndex()) {
            getSelectionModel().select(row);
            scrollTo(Math.max(0, row - 3));
        }
    }

    private void reset() {
        Table now = editor.workspace().table();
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
            ComboBoxes.select(pages, List.of(), 0);
            ComboBoxes.select(pages, all, 0);
            Visibility.set(pages, all.size() > 1);
        }
        layOut();
    }

    private void layOut() {
        Table now = editor.workspace().table();
        List<TableColumn<Integer, StyledCellText>> columns = new ArrayList<>();
        IntFunction<ObservableValue<StyledCellText>> number =
                row -> new SimpleObjectProperty<>(new StyledCellText(Formats.count(row + 1), "quiet"));
        columns.add(column(ColumnHeader.plain("Row", ""), ROW_WIDTH + (now.rows() > 99_999 ? 1.4 : 0), number));
        columns.add(answerColumn(now, ColumnHeader.plain("Use", ""), 5.2, StyledCellText::use));
        // Each target comes first, beside its prediction.
        Target target = editor.workspace().model().target();
        List<String> titles = RowAnswers.titles(target);
        List<Integer> targets = Arrays.stream(new ColumnLookup(now.names()).indexesOf(target.columns()))
                .boxed()
                .toList();
        for (int k = 0; k < titles.size(); k++) {
            if (k < targets.size() && targets.get(k) >= 0) {
                columns.add(dataColumn(now, targets.get(k)));
            }
            columns.add(predictionColumn(now, titles.get(k), k));
        }
        int from = PAGE * pages.getValue();
        IntStream.range(from, Math.min(now.columns().size(), from + PAGE))
                .filter(c -> !targets.contains(c))
                .forEach(c -> columns.add(dataColumn(now, c)));
        columns.add(answerColumn(
                now, ColumnHeader.plain("Note", ""), 30, (all, row) -> new StyledCellText(all.note(row), "remark")));
        getColumns().setAll(columns);
    }

    private TableColumn<Integer, StyledCellText> dataColumn(Table of, int c) {
        Node head = new ColumnHeader(editor, dataActions, c);
        Column data = of.columns().get(c);
        return column(head, WIDTH, row -> new SimpleObjectProperty<>(StyledCellText.of(data, row)));
    }

    private TableColumn<Integer, StyledCellText> predictionColumn(Table of, String title, int k) {
        double em = title.length() > 9 ? WIDTH : title.length() > 2 ? 6.8 : 5.4;
        return answerColumn(of, ColumnHeader.plain(title, "predicted"), em, (all, row) -> {
            RowAnswers.Answer answer = all.answer(row);
            return k < answer.texts().size()
                    ? new StyledCellText(answer.texts().get(k), answer.wrong() ? "wrong" : "answer")
                    : StyledCellText.NOTHING;
        });
    }

    private TableColumn<Integer, StyledCellText> answerColumn(
            Table of, Node head, double em, BiFunction<RowAnswers, Integer, StyledCellText> cell) {
        return column(
                head,
                em,
                row -> answers.map(all -> all != null && all.table() == of && row < of.rows()
                        ? cell.apply(all, row)
                        : StyledCellText.NOTHING));
    }

    private TableColumn<Integer, StyledCellText> column(
            Node head, double em, IntFunction<ObservableValue<StyledCellText>> cells) {
        TableColumn<Integer, StyledCellText> column = new TableColumn<>();
        column.setGraphic(head);
        column.setSortable(false);
        column.setReorderable(false);
        column.setPrefWidth(em * (display.presenting().get() ? 19 : 13));
        column.setCellValueFactory(features -> cells.apply(features.getValue()));
        column.setCellFactory(view -> new StyledCellText.Cell());
        return column;
    }
}
