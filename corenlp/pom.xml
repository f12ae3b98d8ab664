<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>fogline</groupId>
    <artifactId>fogline-parent</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>
  <artifactId>fogline-corenlp</artifactId>
  <description>Stanford CoreNLP as a model of the sentiment step. CoreNLP is under the GPL, version 3 or later.</description>

  <properties>
    <corenlp.version>4.5.10</corenlp.version>
  </properties>

  <dependencies>
    <dependency>
      <groupId>fogline</groupId>
      <artifactId>fogline-analytics</artifactId>
      <version>${project.version}</version>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>edu.stanford.nlp</groupId>
      <artifactId>stanford-corenlp</artifactId>
      <version>${corenlp.version}</version>
      <exclusions>
        <!-- Of its libraries only the matrices are needed. The rest serve dates, XML and a web server. -->
        <exclusion>
          <groupId>*</groupId>
          <artifactId>*</artifactId>
        </exclusion>
      </exclusions>
    </dependency>
    <dependency>
      <!-- The version that the sentiment model was saved with. -->
      <groupId>org.ejml</groupId>
      <artifactId>ejml-simple</artifactId>
      <version>0.39</version>
    </dependency>
    <dependency>
      <groupId>fogline</groupId>
      <artifactId>fogline-scheme</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <finalName>fogline-corenlp</finalName>
    <plugins>
      <plugin>
        <artifactId>maven-dependency-plugin</artifactId>
        <executions>
          <execution>
            <!-- Two of the models, 7 MB of 474, go into this jar. -->
            <id>models</id>
            <phase>generate-resources</phase>
            <goals>
              <goal>unpack</goal>
            </goals>
            <configuration>
              <artifactItems>
                <artifactItem>
                  <groupId>edu.stanford.nlp</groupId>
                  <artifactId>stanford-corenlp</artifactId>
                  <version>${corenlp.version}</version>
                  <classifier>models</classifier>
                </artifactItem>
              </artifactItems>
              <includes>**/sentiment/sentiment.ser.gz,**/lexparser/englishPCFG.ser.gz</includes>
              <outputDirectory>${project.build.outputDirectory}</outputDirectory>
            </configuration>
          </execution>
          <execution>
            <phase>package</phase>
            <goals>
              <goal>build-classpath</goal>
            </goals>
            <configuration>
              <includeScope>runtime</includeScope>
              <excludeGroupIds>org.jspecify</excludeGroupIds>
              <outputFile>${project.build.directory}/classpath.txt</outputFile>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
