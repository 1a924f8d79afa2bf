package org.halfplane.ui.view.files;

import java.util.List;
import java.util.Map;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.image.Image;
import javafx.scene.image.ImageView;
import javafx.scene.image.PixelFormat;
import javafx.scene.image.WritableImage;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;
import javafx.scene.layout.StackPane;
import org.halfplane.io.FileExtension;
import org.halfplane.io.write.FigureFile;
import org.halfplane.plot.Figure;
import org.halfplane.plot.Palette;
import org.halfplane.plot.PixelImage;
import org.halfplane.text.Formats;
import org.halfplane.ui.state.files.ExportActions;
import org.halfplane.ui.state.files.ExportActions.SizedFigure;
import org.halfplane.ui.state.jobs.BackgroundTasks;
import org.halfplane.ui.state.jobs.LatestJob;
import org.halfplane.ui.view.controls.Buttons;
import org.halfplane.ui.view.controls.ComboBoxes;
import org.halfplane.ui.view.controls.FigureView;
import org.halfplane.ui.view.controls.Layouts;
import org.halfplane.ui.view.controls.NumberField;

/** A figure at a chosen size, to copy or to save as PNG or SVG. It is on white paper unless the user asks for dark. */
final class FigureDialog extends PreviewDialog {
    private static final List<Integer> SCALES = List.of(1, 2, 3, 4);
    private static final NumberField.Range SIDE =
            new NumberField.Range(FigureFile.SMALLEST, FigureFile.MOST_PIXELS / 4.0, true);

    private final ExportActions exports;
    private final String title;
    private final Figure<?> figure;
    private final LatestJob painter;
    private final LatestJob copier;
    private final NumberField width = new NumberField("preview-width", "Width", SIDE, typed -> paint());
    private final NumberField height = new NumberField("preview-height", "Height", SIDE, typed -> paint());
    private final ComboBox<Integer> scale =
            ComboBoxes.of("preview-scale", "Resolution", SCALES, times -> times + "×", times -> paint());
    private final CheckBox dark = new CheckBox("Dark");
    private final ImageView preview = new ImageView();

    FigureDialog(BackgroundTasks tasks, ExportActions exports, FigureView<?> view) {
        figure = view.figure().orElseThrow();
        this.exports = exports;
        title = view.title();
        painter = tasks.latestJob(this::report);
        copier = tasks.latestJob(this::report);
        width.show(Math.max(480, Math.min(SIDE.max(), Math.round(view.getWidth()))));
        height.show(Math.max(320, Math.min(SIDE.max(), Math.round(view.getHeight()))));
        dark.setOnAction(event -> paint());
        StackPane frame = Layouts.styled(new StackPane(preview), "print");
        frame.setMinSize(0, 0);
        frame.setPrefSize(0, 0);
        preview.setPreserveRatio(true);
        preview.setAccessibleText(title);
        preview.fitWidthProperty().bind(frame.widthProperty().subtract(24));
        preview.fitHeightProperty().bind(frame.heightProperty().subtract(24));
        var settings = Layouts.row(new Label("Width"), width, new Label("Height"), height);
        settings.getChildren().addAll(new Label("Resolution"), scale, Layouts.spacer(), dark);
        var copy = Buttons.button("preview-copy", "Copy", "Copy the picture", this::copy);
        var svg = saveButton("preview-svg", "Save SVG…", "With real lines and text", () -> save(FileExtension.SVG));
        var png = saveButton("preview-png", "Save PNG…", "As pixels", () -> save(FileExtension.PNG));
        layOut("Export " + title, settings, frame, copy, svg, png);
        scale.setValue(2);
    }

    private boolean save(FileExtension kind) {
        return exports.figure(sized(scale.getValue()), kind);
    }

    private SizedFigure sized(double pixels) {
        Palette palette = dark.isSelected() ? Palette.DARK : Palette.LIGHT;
        return new SizedFigure(title, figure, (int) width.value(), (int) height.value(), pixels, palette);
    }

    private void paint() {
        SizedFigure draft = sized(width.value() * height.value() > 1e6 ? 1 : 2);
        tell(Formats.count((long) width.value() * scale.getValue()) + " × "
                + Formats.count((long) height.value() * scale.getValue(), "pixel"));
        painter.replace(progress -> image(draft.picture()), preview::setImage);
    }

    private void copy() {
        SizedFigure sized = sized(scale.getValue());
        copier.replace(progress -> image(sized.picture()), image -> {
            Clipboard.getSystemClipboard().setContent(Map.of(DataFormat.IMAGE, image));
            tell("Copied the picture.");
        });
    }

    /** An image that is in no scene yet may be filled on any thread. */
    private static Image image(PixelImage picture) {
        int width = picture.width();
        WritableImage image = new WritableImage(width, picture.height());
        var format = PixelFormat.getIntArgbPreInstance();
        image.getPixelWriter().setPixels(0, 0, width, picture.height(), format, picture.pixels(), 0, width);
        return image;
    }
}
