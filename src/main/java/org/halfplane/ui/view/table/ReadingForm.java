package org.halfplane.ui.view.table;

import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.VBox;
import org.halfplane.data.CellRule.Censored;
import org.halfplane.io.table.ReadOptions;
import org.halfplane.io.table.ReadSummary;
import org.halfplane.text.DecimalMark;
import org.halfplane.ui.view.controls.ComboBoxes;
import org.halfplane.ui.view.controls.CommitField;
import org.halfplane.ui.view.controls.Layouts;
import org.halfplane.ui.view.controls.Visibility;

/** The corrections to how a file is read. Each change is reported at once. */
final class ReadingForm extends FlowPane {
    private static final String AUTOMATIC = "Automatic";
    private static final List<Character> SEPARATORS = List.of(',', ';', '\t', ' ', '|', ':');

    private final Consumer<ReadOptions> changed;
    private final ComboBox<String> sheet;
    private final ComboBox<Optional<Character>> separator;
    private final ComboBox<Optional<DecimalMark>> decimal;
    private final ComboBox<Censored> censored;
    private final CommitField header;
    private final CommitField missing;
    private final CheckBox sentinels = new CheckBox("A repeated −999 or the like is missing");
    private ReadOptions options = ReadOptions.AUTO;

    ReadingForm(Consumer<ReadOptions> changed) {
        this.changed = changed;
        getStyleClass().add("reading-form");
        sheet = ComboBoxes.ofNames("read-sheet", "Sheet", name -> change(o -> o.sheet = name));
        separator = ComboBoxes.of(
                "read-separator",
                "Separator",
                orAutomatic(SEPARATORS),
                choice -> choice.map(ReadSummary::separatorName).orElse(AUTOMATIC),
                choice -> change(o -> o.separator = choice.orElse(null)));
        decimal = ComboBoxes.of(
                "read-decimal",
                "Decimal mark",
                orAutomatic(List.of(DecimalMark.values())),
                choice -> choice.map(mark -> mark == DecimalMark.POINT ? "point: 1,234.5" : "comma: 1.234,5")
                        .orElse(AUTOMATIC),
                choice -> change(o -> o.decimal = choice.orElse(null)));
        censored = ComboBoxes.of(
                "read-censored",
                "Limits",
                List.of(Censored.values()),
                rule -> switch (rule) {
                    case HALF -> "Half the limit";
                    case LIMIT -> "The limit";
                    case MISSING -> "Missing";
                },
                rule -> change(o -> o.censored = rule));
        header = new CommitField("read-header", "Names on line", AUTOMATIC, this::setHeaderLine);
        missing = new CommitField("read-missing", "Also missing", "such as -1; ins", this::setMissing);
        sentinels.setId("read-sentinels");
        sentinels.setOnAction(event -> change(o -> o.sentinels = sentinels.isSelected()));
        addField("Sheet", sheet);
        addField("Separator", separator);
        addField("Decimal mark", decimal);
        addField("Names on line (0: none)", header);
        addField("<0.5 becomes", censored);
        addField("Also missing", missing);
        getChildren().add(sentinels);
    }

    /** An empty value stands for Automatic. */
    private static <T> List<Optional<T>> orAutomatic(List<T> values) {
        return Stream.concat(Stream.of(Optional.<T>empty()), values.stream().map(Optional::of))
                .toList();
    }

    private void setHeaderLine(String text) {
        change(o -> o.headerLine = text.matches("\\d{1,8}") ? Integer.valueOf(text) : null);
    }

    private void setMissing(String text) {
        Stream<String> words = Arrays.stream(text.split(";")).map(String::strip);
        change(o -> o.missing = words.filter(word -> !word.isEmpty()).toList());
    }

    private void addField(String title, Node control) {
        Label label = Layouts.label(title, "note");
        label.setLabelFor(control);
        getChildren().add(Layouts.styled(new VBox(label, control), "reading-field"));
    }

    private void change(Consumer<ReadOptions.Draft> change) {
        options = options.with(change);
        changed.accept(options);
    }

    /** Hides the options for limits and missing-value codes, which never stop a file from opening. */
    void hideCellRules() {
        Visibility.set(censored.getParent(), false);
        Visibility.set(sentinels, false);
    }

    ReadOptions options() {
        return options;
    }

    /** @param sheets the sheets to choose from; empty for a text file, or if another control offers them */
    void show(ReadOptions shown, List<String> sheets, boolean text) {
        options = shown;
        Visibility.set(sheet.getParent(), sheets.size() > 1);
        Visibility.set(separator.getParent(), text);
        if (!sheets.isEmpty()) {
            ComboBoxes.select(sheet, sheets, Objects.requireNonNullElse(shown.sheet(), sheets.get(0)));
        }
        ComboBoxes.select(separator, Optional.ofNullable(shown.separator()));
        ComboBoxes.select(decimal, Optional.ofNullable(shown.decimal()));
        ComboBoxes.select(censored, shown.censored());
        header.show(Objects.toString(shown.headerLine(), ""));
        missing.show(String.join("; ", shown.missing()));
        sentinels.setSelected(shown.sentinels());
    }
}
