/** Table, model, project and picture files. */
@org.jspecify.annotations.NullMarked
package org.halfplane.io;
