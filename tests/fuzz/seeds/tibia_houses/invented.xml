<houses><house name="A &amp; B" houseid="1" clientid="2" entryx="3" entryy="4" entryz="7" rent="5" guildhall="true" townid="1" size="6" beds="1"/></houses>
