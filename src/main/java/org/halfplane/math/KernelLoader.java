package org.halfplane.math;

import com.sun.management.HotSpotDiagnosticMXBean;
import java.lang.management.ManagementFactory;
import java.util.Optional;

/** Loads the vector kernels, once, and switches to them from the plain ones once Java has compiled them. */
public final class KernelLoader {
    private static final String MODULE = "jdk.incubator.vector";

    /** Empty where this Java or this processor cannot run them. */
    public static final Optional<Kernels> VECTOR = load();

    public static final Kernels PLAIN = new PlainKernels();

    static final int ROW_MULTIPLE = VECTOR.orElse(PLAIN).rowMultiple();

    static final boolean FUSES = VECTOR.isPresent() || hasFusedMultiplyAdd();

    static volatile Kernels fastest = PLAIN;

    static {
        VECTOR.ifPresent(vector -> KernelWarmup.start(vector, () -> fastest = vector));
    }

    private KernelLoader() {}

    /** "vector", or "plain" if the vector kernels could not be loaded. */
    public static String name() {
        return VECTOR.isPresent() ? "vector" : "plain";
    }

    static boolean hasFusedMultiplyAdd() {
        return Boolean.parseBoolean(ManagementFactory.getPlatformMXBean(HotSpotDiagnosticMXBean.class)
                .getVMOption("UseFMA")
                .getValue());
    }

    private static Optional<Kernels> load() {
        try {

            // The API's check at every load costs 12 to 15% of a fit, so KernelBounds checks each call once instead.
            System.getProperties().putIfAbsent(MODULE + ".VECTOR_ACCESS_OOB_CHECK", "0");
            if (ModuleLayer.boot().findModule(MODULE).isEmpty()) {
                // --add-modules would print a warning at every start. The jar's manifest exports this package.
                Class.forName("jdk.internal.module.Modules")
                        .getMethod("loadModule", String.class)
                        .invoke(null, MODULE);
            }
            return Optional.of(Class.forName("org.halfplane.math.VectorKernels")
                    .asSubclass(Kernels.class)
                    .getDeclaredConstructor()
                    .newInstance());
        } catch (ReflectiveOperationException | LinkageError unavailable) {
            return Optional.empty();
        }
    }
}
