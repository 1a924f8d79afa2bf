package org.halfplane.ui.view;

import java.nio.file.Path;
import java.util.Locale;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.logging.Level;
import java.util.logging.Logger;
import javafx.application.Platform;
import javafx.geometry.Rectangle2D;
import javafx.scene.Scene;
import javafx.scene.image.Image;
import javafx.stage.Screen;
import javafx.stage.Stage;
import javafx.stage.WindowEvent;
import org.halfplane.io.prefs.UserFolder;
import org.halfplane.io.prefs.WindowPreferences;
import org.halfplane.math.KernelWarmup;
import org.halfplane.plot.Palette;
import org.halfplane.plot.PixelImage;
import org.halfplane.plot.region.RegionFigure;
import org.halfplane.plot.region.RegionScene;
import org.halfplane.ui.state.DisplayState;
import org.halfplane.ui.state.Workbench;
import org.halfplane.ui.state.jobs.JobThreads;
import org.halfplane.ui.view.parts.StageSizing;
import org.halfplane.workflow.Workspace;
import org.halfplane.workflow.examples.Example;

/** Starts JavaFX and opens the workbench on the triangle. */
public final class WindowLauncher {
    /** Held, since a logger that is not loses its filter. */
    private static final Logger JAVAFX = Logger.getLogger("javafx");

    private static final double NARROWEST = 1100;
    private static final double LOWEST = 600;

    /** About how long after the window is shown its pictures are. */
    private static final long FIRST_PICTURE_MILLIS = 600;

    private WindowLauncher() {}

    /** Opens the file too, if one is given. Returns false if there is no display. */
    public static boolean open(String... args) {
        String system = System.getProperty("os.name").toLowerCase(Locale.ROOT);
        String display = System.getenv("DISPLAY");
        if (!system.startsWith("windows") && !system.startsWith("mac") && (display == null || display.isEmpty())) {
            return false;
        }
        CompletableFuture<Boolean> opened = new CompletableFuture<>();
        if (args.length == 0) {
            // The plain kernels do for the triangle, and the compiler has enough to do until it is on screen.
            KernelWarmup.notBefore(opened);
        }
        KernelWarmup.inBackground();
        CompletableFuture<Workspace> triangle = CompletableFuture.supplyAsync(
                () -> Workspace.untrained(Example.TRIANGLE.source(), Example.TRIANGLE.recipe()));
        // Java2D and its fonts load while JavaFX does, and not after the window is up.
        triangle.thenAcceptAsync(first -> PixelImage.of(
                new RegionFigure(RegionScene.of(first.problem(), first.model(), first.view())),
                120,
                120,
                1,
                Palette.LIGHT));
        // JavaFX works from the class path, but warns that it is not a module.
        JAVAFX.setFilter(entry -> entry.getLevel() != Level.WARNING
                || !entry.getMessage().startsWith("Unsupported JavaFX configuration"));
        try {
            Platform.startup(() -> show(triangle.join(), opened, args));
            // When the process is told to end, JavaFX stops its renderer, and a late frame would print a stack trace.
            Runtime.getRuntime().addShutdownHook(new Thread(System.err::close));
            return true;
        } catch (UnsupportedOperationException noDisplay) {
            return false;
        }
    }

    private static void show(Workspace triangle, CompletableFuture<Boolean> opened, String... args) {
        Stage stage = new Stage();
        Workbench bench = new Workbench(triangle, JobThreads.around(Platform::runLater));
        bench.start();
        WindowPreferences preferences = WindowPreferences.read(UserFolder.usual());
        bench.display().paletteProperty().set(preferences.dark() ? Palette.DARK : Palette.LIGHT);
        Thread.setDefaultUncaughtExceptionHandler(
                (thread, thrown) -> Platform.runLater(() -> bench.messages().report(thrown)));

        SystemDialogs dialogs = new SystemDialogs(stage);
        MainView view = new MainView(bench, dialogs);
        var recent = view.opener().recents().files();
        recent.subscribe(() -> recent.stream().findFirst().ifPresent(dialogs::startBeside));
        view.attach(stage, new Scene(view));
        for (int size : new int[] {32, 128}) {
            stage.getIcons().add(new Image("/org/halfplane/icons/icon-" + size + ".png"));
        }
        showAsLastTime(stage, preferences, bench.display());
        opened.completeOnTimeout(true, FIRST_PICTURE_MILLIS, TimeUnit.MILLISECONDS);
        if (args.length > 0) {
            view.opener().open(Path.of(args[0]));
        }
    }

    private static void showAsLastTime(Stage stage, WindowPreferences preferences, DisplayState display) {
        Rectangle2D screen = Screen.getPrimary().getVisualBounds();
        stage.setMinWidth(Math.min(NARROWEST, screen.getWidth()));
        stage.setMinHeight(Math.min(LOWEST, screen.getHeight()));
        stage.setMaximized(preferences.maximised());
        stage.addEventHandler(WindowEvent.WINDOW_HIDING, event -> {
            boolean whole = stage.isMaximized();
            boolean dark = display.paletteProperty().get() == Palette.DARK;
            new WindowPreferences(
                            whole ? preferences.width() : stage.getWidth(),
                            whole ? preferences.height() : stage.getHeight(),
                            whole,
                            dark)
                    .write(UserFolder.usual());
        });
        StageSizing.show(
                stage, Math.max(NARROWEST, preferences.width()), Math.max(LOWEST, preferences.height()), screen);
    }
}
