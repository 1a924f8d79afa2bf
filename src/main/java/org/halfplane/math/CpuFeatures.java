package org.halfplane.math;

import com.sun.management.HotSpotDiagnosticMXBean;
import java.lang.management.ManagementFactory;

/** What the vector kernels need to know of the processor. */
final class CpuFeatures {
    private CpuFeatures() {}

    /** Every processor with 256-bit integer lanes has the instruction; asking the JVM takes time, so only others do. */
    static boolean fusesMultiplyAdd(int vectorBits) {
        return vectorBits >= 256
                || Boolean.parseBoolean(ManagementFactory.getPlatformMXBean(HotSpotDiagnosticMXBean.class)
                        .getVMOption("UseFMA")
                        .getValue());
    }
}
