package fogline.engine.worker;

/** The right to make one attempt at one record. */
record Ticket(ClaimableJob claimable, int row, int number) {
    Ticket again() {
        return new Ticket(claimable, row, number + 1);
    }
}
