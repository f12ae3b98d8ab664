<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>fogline</groupId>
    <artifactId>fogline-parent</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>
  <artifactId>fogline-cluster</artifactId>
  <description>Runs flows on a site of several nodes.</description>

  <dependencies>
    <dependency>
      <groupId>fogline</groupId>
      <artifactId>fogline-engine</artifactId>
    </dependency>
    <dependency>
      <groupId>fogline</groupId>
      <artifactId>fogline-connectors</artifactId>
    </dependency>
    <dependency>
      <groupId>fogline</groupId>
      <artifactId>fogline-scheme</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>fogline</groupId>
      <artifactId>fogline-planner</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>tools.jackson.core</groupId>
      <artifactId>jackson-databind</artifactId>
    </dependency>
    <dependency>
      <!-- Pinned, since TLS between nodes rests on its internal API. -->
      <groupId>com.hazelcast</groupId>
      <artifactId>hazelcast</artifactId>
      <version>5.7.0</version>
    </dependency>
    <dependency>
      <!-- The JDK cannot make certificates. -->
      <groupId>org.bouncycastle</groupId>
      <artifactId>bcpkix-jdk18on</artifactId>
      <version>1.87</version>
    </dependency>
  </dependencies>

  <profiles>
    <!-- Only tests need these, and the launcher's build skips the tests. -->
    <profile>
      <id>brokers</id>
      <activation>
        <property>
          <name>!maven.test.skip</name>
        </property>
      </activation>
      <dependencies>
        <dependency>
          <groupId>io.swagger.parser.v3</groupId>
          <artifactId>swagger-parser-v3</artifactId>
          <version>2.1.49</version>
          <scope>test</scope>
        </dependency>
        <dependency>
          <groupId>fogline</groupId>
          <artifactId>fogline-sandbox</artifactId>
          <scope>test</scope>
        </dependency>
      </dependencies>
    </profile>
  </profiles>
</project>
