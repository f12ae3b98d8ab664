# What generated Java gets once it mentions one of these names.
support:
  IOException: {java: import java.io.IOException;}
  Serializable: {java: import java.io.Serializable;}
  Duration: {java: import java.time.Duration;}
  Instant: {java: import java.time.Instant;}
  ArrayDeque: {java: import java.util.ArrayDeque;}
  ArrayList: {java: import java.util.ArrayList;}
  Arrays: {java: import java.util.Arrays;}
  Collection: {java: import java.util.Collection;}
  Collections: {java: import java.util.Collections;}
  Comparator: {java: import java.util.Comparator;}
  Deque: {java: import java.util.Deque;}
  HashMap: {java: import java.util.HashMap;}
  HashSet: {java: import java.util.HashSet;}
  LinkedHashMap: {java: import java.util.LinkedHashMap;}
  List: {java: import java.util.List;}
  Locale: {java: import java.util.Locale;}
  Map: {java: import java.util.Map;}
  Objects: {java: import java.util.Objects;}
  Optional: {java: import java.util.Optional;}
  Properties: {java: import java.util.Properties;}
  Random: {java: import java.util.Random;}
  Set: {java: import java.util.Set;}
  TreeMap: {java: import java.util.TreeMap;}
  Callable: {java: import java.util.concurrent.Callable;}
  CompletableFuture: {java: import java.util.concurrent.CompletableFuture;}
  ConcurrentHashMap: {java: import java.util.concurrent.ConcurrentHashMap;}
  ExecutionException: {java: import java.util.concurrent.ExecutionException;}
  ExecutorService: {java: import java.util.concurrent.ExecutorService;}
  Future: {java: import java.util.concurrent.Future;}
  TimeUnit: {java: import java.util.concurrent.TimeUnit;}
  Consumer: {java: import java.util.function.Consumer;}
  Function: {java: import java.util.function.Function;}
  Predicate: {java: import java.util.function.Predicate;}
  Supplier: {java: import java.util.function.Supplier;}
  Collectors: {java: import java.util.stream.Collectors;}
  IntStream: {java: import java.util.stream.IntStream;}
  Stream: {java: import java.util.stream.Stream;}
  runInParallel:
    java: |
      private static void runInParallel(Runnable... branches) {
          CompletableFuture.allOf(Arrays.stream(branches)
                          .map(branch -> CompletableFuture.runAsync(branch, task -> new Thread(task).start()))
                          .toArray(CompletableFuture<?>[]::new))
                  .join();
      }
  arrayText:
    java: |
      private static String arrayText(Object items) {
          if (items instanceof Object[] || items instanceof List<?>) {
              List<?> all = items instanceof Object[] array ? Arrays.asList(array) : (List<?>) items;
              return all.stream().map(item -> arrayText(item)).toList().toString();
          }
          String wrapped = Arrays.deepToString(new Object[] {items});
          return wrapped.substring(1, wrapped.length() - 1);
      }
  filledArray:
    java: |
      private static <T> T filledArray(T array) {
          if (array instanceof Object[] items) {
              Class<?> inner = items.getClass().getComponentType().getComponentType();
              for (int i = 0; i < items.length; i++) {
                  if (items[i] == null) {
                      items[i] = inner == null ? "" : java.lang.reflect.Array.newInstance(inner, 0);
                  }
                  filledArray(items[i]);
              }
          }
          return array;
      }
